import { safeStorage } from 'electron'
import Store from 'electron-store'
import type { Session, Storage, Stored } from '@client/storage'
import type { ServerChoice } from '@shared/desk'

/** What the desktop app keeps in settings.json. A feature adds its own by declaration merging. */
export interface DesktopSettings extends Stored {
  server: ServerChoice
}

type OnDisk = Record<string, unknown>

/** A session is encrypted with the operating system's key store, where there is one. */
const protect = (session: Session) =>
  safeStorage.isEncryptionAvailable() ? safeStorage.encryptString(JSON.stringify(session)).toString('base64') : session

function unprotect(stored: unknown): Session | undefined {
  try {
    return (
      typeof stored === 'string' ? JSON.parse(safeStorage.decryptString(Buffer.from(stored, 'base64'))) : stored
    ) as Session
  } catch {
    return undefined
  }
}

export class Settings implements Storage {
  private readonly store = new Store<OnDisk>({ name: 'settings', clearInvalidConfig: true, configFileMode: 0o600 })
  private readonly values = {
    ...this.store.store,
    session: unprotect(this.store.get('session')),
  } as Partial<DesktopSettings>

  get = <Key extends keyof DesktopSettings>(key: Key): DesktopSettings[Key] | undefined => this.values[key]

  set<Key extends keyof DesktopSettings>(key: Key, value: DesktopSettings[Key] | undefined): void {
    this.values[key] = value
    const { session, sharedComputer } = this.values
    const onDisk = key !== 'session' ? value : session && !sharedComputer ? protect(session) : undefined
    try {
      if (onDisk === undefined) this.store.delete(key)
      else this.store.set(key, onDisk)
    } catch (error) {
      // With a full disk the app carries on from memory, and the outbox says when work cannot be saved.
      console.error('Could not write the settings:', error)
    }
  }
}
