import { contextBridge, ipcRenderer } from 'electron'
import { channels, type Bridge, type DeskStatus } from '@shared/desk'

const bridge: Bridge = {
  invoke: (method, args) => ipcRenderer.invoke(channels.invoke, method, args),
  onStatus: (listener) => void ipcRenderer.on(channels.status, (_event, status: DeskStatus) => listener(status)),
}

contextBridge.exposeInMainWorld('shalaDesk', bridge)
