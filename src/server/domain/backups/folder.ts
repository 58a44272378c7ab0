import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { backupExtension, type BackupFile } from '@shared/api/backups'
import { instantInName } from '@shared/desktop/restoring'
import { namesIn } from './scratch'

export const backupFolderIn = (dataDir: string): string => join(dataDir, 'backups')

/** In every name, it keeps two schools that share a pen drive from touching each other's files. */
export const shortId = (serverId: string): string => serverId.slice(0, 8)

export const isBackupName = (name: string): boolean => name.endsWith(`.${backupExtension}`)

export const isNameOf = (serverId: string, name: string): boolean =>
  isBackupName(name) && name.includes(`Z-${shortId(serverId)}`)

export interface Stored extends Omit<BackupFile, 'where'> {
  /** Its place in the order in which this folder was given them. The first release's have 0. */
  readonly number: number
}

const numberInName = /T\d{6}Z-\w{8}-(\d+)/

/** Latest first, by number: the date in a name is only what the clock said. */
export function backupsIn(folder: string, now = new Date()): Stored[] {
  const isAhead = ({ madeAt }: Stored) => Number(Date.parse(madeAt) > now.getTime() + 86_400_000)
  return namesIn(folder)
    .filter(isBackupName)
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false })
      if (!stats) return []
      const madeAt = new Date(instantInName(name) ?? stats.mtime).toISOString()
      return { name, bytes: stats.size, madeAt, number: Number(numberInName.exec(name)?.[1] ?? 0) }
    })
    .sort(
      (one, other) =>
        other.number - one.number || isAhead(one) - isAhead(other) || other.madeAt.localeCompare(one.madeAt),
    )
}

export function nextBackupIn(folder: string, serverId: string, at: Date, kind: 'backup' | 'before-restore'): string {
  const [time, number] = [at.toISOString().slice(0, 19).replaceAll(':', ''), (backupsIn(folder)[0]?.number ?? 0) + 1]
  return join(folder, `${kind}-${time}Z-${shortId(serverId)}-${number}.${backupExtension}`)
}

export const ownBackupsIn = (folder: string, serverId: string, now?: Date): Stored[] =>
  backupsIn(folder, now).filter(({ name }) => name.startsWith('backup-') && isNameOf(serverId, name))

const [daysKept, monthsKept, mostBytes] = [7, 6, 10e9]
export const fewestKept = 2

/** Keeps the last backup of each recent day and month. */
export function rotate(folder: string, serverId: string, now?: Date): void {
  const [days, months] = [new Set<string>(), new Set<string>()]
  let [kept, bytesKept] = [0, 0]
  for (const { name, madeAt, bytes } of ownBackupsIn(folder, serverId, now)) {
    const [day, month] = [madeAt.slice(0, 10), madeAt.slice(0, 7)]
    const isWanted = (!days.has(day) && days.size < daysKept) || (!months.has(month) && months.size < monthsKept)
    days.add(day)
    months.add(month)
    if (kept < fewestKept || (isWanted && bytesKept + bytes <= mostBytes))
      [kept, bytesKept] = [kept + 1, bytesKept + bytes]
    else rmSync(join(folder, name))
  }
}
