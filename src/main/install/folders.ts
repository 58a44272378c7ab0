import { accessSync, chmodSync, constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

const byPlatform = (linux: string, mac: string): string =>
  process.platform === 'win32'
    ? join(process.env.ProgramData ?? 'C:\\ProgramData', 'Shala Desk')
    : process.platform === 'darwin'
      ? mac
      : linux

export const presetFile = (): string =>
  process.env.SHALA_PRESET ??
  join(byPlatform('/etc/shala-desk', '/Library/Application Support/Shala Desk'), 'preset.json')

function machineFolder(): string | undefined {
  const folder = join(byPlatform('/var/lib/shala-desk', '/Users/Shared/Shala Desk'), 'school')
  try {
    // A dmg has no installer to make it.
    if (process.platform === 'darwin') mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
    return folder
  } catch {
    return undefined
  }
}

/** Holds `records` and the plan file: machine-wide once installed, unless this account already has records of its own. */
export function hostingFolder(): string {
  const own = app.getPath('userData')
  return (app.isPackaged && !existsSync(join(own, 'records')) && machineFolder()) || own
}

function openToGroup(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) return
  if (stats.uid === process.getuid?.()) chmodSync(path, stats.isDirectory() ? 0o2770 : 0o660)
  if (stats.isDirectory()) for (const name of readdirSync(path)) openToGroup(join(path, name))
}

/** Lets the computer's other accounts open the machine-wide records. On Windows the folder's own rights do that. */
export function openRecordsToOtherAccounts(): void {
  if (process.platform === 'win32' || hostingFolder() === app.getPath('userData')) return
  try {
    openToGroup(hostingFolder())
  } catch (error) {
    console.error("Could not open the records to this computer's other accounts:", error)
  }
}
