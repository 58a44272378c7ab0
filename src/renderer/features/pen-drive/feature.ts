import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  screens: [{ path: '/pen-drive', open: true, load: async () => (await import('./pen-drive')).PenDrive }],
}
