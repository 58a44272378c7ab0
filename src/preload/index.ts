import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { channels, type Bridge, type DeskStatus } from '@shared/desk'

/** Only a file that the user chose has a path, and the page can neither read nor forge it. */
function pathOf(file: unknown): string {
  if (!(file instanceof File)) return ''
  // Electron before 29 has no `webUtils`.
  return webUtils ? webUtils.getPathForFile(file) : (file as File & { path: string }).path
}

const bridge: Bridge = {
  invoke: (method, args) => ipcRenderer.invoke(channels.invoke, method, args),
  onStatus: (listener) => void ipcRenderer.on(channels.status, (_event, status: DeskStatus) => listener(status)),
  async uploadFromDisk(uploadId, file) {
    const path = pathOf(file)
    if (path) await ipcRenderer.invoke(channels.chosenFile, uploadId, path)
    return Boolean(path)
  },
}

contextBridge.exposeInMainWorld('shalaDesk', bridge)
