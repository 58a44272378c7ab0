import { Client } from '@client/client'
import type { Storage, Stored } from '@client/storage'
import type { Desk, DeskStatus } from '@shared/desk'
import { openBrowserOutbox } from './browser-outbox'

const entryName = (key: string) => `shala-desk.${key}`
const precacheDelayMilliseconds = 3000

export const storage: Storage = {
  get<Key extends keyof Stored>(key: Key) {
    try {
      return (JSON.parse(sessionStorage.getItem(entryName(key)) ?? localStorage.getItem(entryName(key)) ?? 'null') ??
        undefined) as Stored[Key] | undefined
    } catch {
      return undefined
    }
  },
  set(key, value) {
    const place = key === 'session' && storage.get('sharedComputer') ? sessionStorage : localStorage
    for (const other of [localStorage, sessionStorage])
      if (other !== place || value === undefined) other.removeItem(entryName(key))
    if (value !== undefined) place.setItem(entryName(key), JSON.stringify(value))
  },
}

export function startInBrowser(onStatus: (status: DeskStatus) => void): Desk {
  const otherTabs = isSecureContext ? new BroadcastChannel('shala-desk.outbox') : undefined
  const client = new Client({
    connect: async () => ({}),
    storage,
    outbox: otherTabs && openBrowserOutbox(() => otherTabs.postMessage('changed')),
    exclusively: otherTabs && (async (send) => navigator.locks.request('shala-desk.sender', send)),
    onStatus,
  })
  otherTabs?.addEventListener('message', () => {
    client.context.state.outboxRevision++
    client.context.announce()
  })
  addEventListener('storage', client.context.announce)
  // Only a hint that it is worth asking the server again.
  addEventListener('online', () => void client.syncNow())
  void client.syncNow()
  if (isSecureContext && 'serviceWorker' in navigator) {
    // Waits, so that fetching the rest of the app does not slow the first screen.
    setTimeout(() => void navigator.serviceWorker.register('/sw.js').catch(() => {}), precacheDelayMilliseconds)
  }
  return client
}
