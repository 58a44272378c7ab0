import type { Feature } from '../../ui/feature'

declare global {
  interface Window {
    EXCALIDRAW_ASSET_PATH?: string
  }
}

async function loadWhiteboard() {
  // Where the build puts Excalidraw's fonts. It must be set before Excalidraw loads.
  window.EXCALIDRAW_ASSET_PATH = '/whiteboard-assets/'
  return (await import('./whiteboard')).Whiteboard
}

export const feature: Feature = { screens: [{ path: '/whiteboard', load: loadWhiteboard }] }
