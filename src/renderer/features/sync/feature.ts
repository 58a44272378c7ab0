import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  panels: [{ slot: 'header', order: 50, load: async () => (await import('./sync-status')).SyncStatus }],
}
