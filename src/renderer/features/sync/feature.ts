import type { Feature } from '../../ui/feature'
import { SyncStatus } from './sync-status'

export const feature: Feature = {
  panels: [{ slot: 'header', order: 50, load: async () => SyncStatus }],
}
