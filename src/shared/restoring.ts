import type { Envelope } from './envelope'

// The desktop app knows a damaged database, and finds the backup on offer, by these words of its server.
export const damagedRecordsNotice = 'The records are damaged or missing.'
export const latestBackupNotice = 'The latest backup is '

export interface RestoreOffer {
  readonly damaged: boolean
  /** The backup that `restoreChosenBackup` would use. */
  readonly file: string | null
}

declare module './desk' {
  interface Desktop {
    restoreOffer(): Promise<RestoreOffer>
    /** Asks for a backup file. */
    chooseBackup(): Promise<RestoreOffer>
    /** Restores it as this computer's own records, and leaves no server chosen. */
    restoreChosenBackup(passphrase: string): Promise<Envelope<null>>
    chooseFolder(): Promise<string | null>
  }
}
