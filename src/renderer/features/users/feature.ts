import { msg } from '@shared/text'
import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  screens: [{ path: '/users-management', tab: msg('Users'), load: async () => (await import('./user-list')).UserList }],
}
