import type { Envelope } from '../api/envelope'

export interface RestoreOffer {
  readonly damaged: boolean
  /** The records are encrypted, and this account lacks their key. */
  readonly locked: boolean
  /** The backup that `restoreChosenBackup` would use. */
  readonly file: string | null
}

/** When a backup was made, unless its file has been renamed. */
export function instantInName(name: string): string | undefined {
  const [, day, hours, minutes, seconds] = /(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-/.exec(name) ?? []
  const instant = `${day}T${hours}:${minutes}:${seconds}Z`
  return Number.isNaN(Date.parse(instant)) ? undefined : instant
}

declare module '../desk' {
  interface Desktop {
    /** Waits until this computer's own server has started, or failed to. */
    restoreOffer(): Promise<RestoreOffer>
    /** Gives this account the records' key, if the secret is a way in. */
    unlockRecords(secret: string): Promise<Envelope<null>>
    /** Asks for a backup file. */
    chooseBackup(): Promise<RestoreOffer>
    /** Restores it as this computer's own records, and leaves no server chosen. */
    restoreChosenBackup(passphrase: string): Promise<Envelope<{ missingFiles: number }>>
    chooseFolder(): Promise<string | null>
  }
}
