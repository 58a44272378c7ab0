import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  screens: [{ path: '/dashboard', load: async () => (await import('./dashboard')).Dashboard }],
}
