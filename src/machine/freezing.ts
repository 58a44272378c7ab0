import { execFile } from 'node:child_process'
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import * as z from 'zod'
import { keptInMemory, mounts, type Mount } from './drives'

/** What erases a folder's files at each restart. */
export type Freezer = 'Unified Write Filter' | 'Deep Freeze' | 'memory'

const emptiedByRestart = new Set([...keptInMemory, 'overlay', 'aufs', 'fuse.fuse-overlayfs'])
const bootIdFile = '/proc/sys/kernel/random/boot_id'

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)))

export function fileSystemOf(path: string, all: readonly Mount[]): string | undefined {
  const above = all.filter(({ root }) => `${path}/`.startsWith(root.replace(/\/?$/, '/')))
  return above.sort((one, other) => one.root.length - other.root.length).at(-1)?.fileSystem
}

/**
 * An overlay may keep its changes, as a live pen drive's does. So a note of this boot is left in it, and one that is
 * found after a restart clears it.
 */
export function isInMemory(folder: string): boolean {
  if (!emptiedByRestart.has(fileSystemOf(realpathSync(nearestExisting(folder)), mounts()) ?? '')) return false
  const note = join(folder, 'first-boot')
  try {
    if (!existsSync(note)) writeFileSync(note, readFileSync(bootIdFile))
    return readFileSync(note, 'utf8') === readFileSync(bootIdFile, 'utf8')
  } catch {
    return true
  }
}

const filterReport = z.array(z.object({ drive: z.string(), excluded: z.array(z.string()) }))

/** What Windows says of its freezers. */
export interface WindowsFreezers {
  /** The drives that the Unified Write Filter protects now, each with the paths on it that it lets through. */
  readonly filtered: z.infer<typeof filterReport>
  /** Deep Freeze does not say which drives it holds. It always holds this one, the system's. */
  readonly deepFrozen: string | undefined
}

const askFilter = `
  $in = @{ Namespace = 'root\\standardcimv2\\embedded' }
  $on = (Get-CimInstance @in -ClassName UWF_Filter).CurrentEnabled
  $volumes = Get-CimInstance @in -ClassName UWF_Volume | Where-Object { $on -and $_.CurrentSession -and $_.Protected }
  ConvertTo-Json -Compress -Depth 3 -InputObject @($volumes | ForEach-Object {
    $files = (Invoke-CimMethod -InputObject $_ -MethodName GetExclusions -ErrorAction SilentlyContinue).ExcludedFiles
    @{ drive = [string]$_.DriveLetter; excluded = @($files | Where-Object { $_ } | ForEach-Object { $_.FileName }) } })`

const run = (program: string, args: string[]) =>
  promisify(execFile)(program, args, { timeout: 20_000, windowsHide: true })

async function askWindows(): Promise<WindowsFreezers> {
  const windows = process.env.SystemRoot ?? 'C:\\Windows'
  const script = ['-NoProfile', '-EncodedCommand', Buffer.from(askFilter, 'utf16le').toString('base64')]
  const filtered = existsSync(join(windows, 'System32/uwfmgr.exe'))
    ? run('powershell.exe', script).then(({ stdout }) => filterReport.parse(JSON.parse(stdout)))
    : Promise.resolve([])
  const status = run('reg.exe', ['query', 'HKLM\\SOFTWARE\\Faronics\\Deep Freeze 6', '/v', 'DF Status', '/reg:32'])
  const isFrozen = status.then(
    ({ stdout }) => /REG_SZ\s+Frozen/i.test(stdout),
    () => false,
  )
  return { filtered: await filtered.catch(() => []), deepFrozen: (await isFrozen) ? windows.slice(0, 2) : undefined }
}

export function freezerOnWindows(folder: string, { filtered, deepFrozen }: WindowsFreezers): Freezer | undefined {
  const isUnder = (path: string) => `${folder}\\`.toLowerCase().startsWith(path.replace(/\\?$/, '\\').toLowerCase())
  if (deepFrozen && isUnder(deepFrozen)) return 'Deep Freeze'
  const volume = filtered.find(({ drive }) => drive && isUnder(drive))
  const isLetThrough = volume?.excluded.some((path) => isUnder(path.startsWith('\\') ? volume.drive + path : path))
  return volume && !isLetThrough ? 'Unified Write Filter' : undefined
}

/** Neither can change without a restart. */
let windowsFreezers: Promise<WindowsFreezers> | undefined

export async function freezerOf(folder: string): Promise<Freezer | undefined> {
  if (process.platform === 'win32') return freezerOnWindows(folder, await (windowsFreezers ??= askWindows()))
  return isInMemory(folder) ? 'memory' : undefined
}
