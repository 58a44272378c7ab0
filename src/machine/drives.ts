import { existsSync, readdirSync, readFileSync, statfsSync, statSync } from 'node:fs'
import { join } from 'node:path'

export interface Mount {
  readonly root: string
  readonly fileSystem: string
  readonly readOnly: boolean
}

/** Linux's own list. A later mount hides an earlier one at the same place. */
export function mounts(): Mount[] {
  if (!existsSync('/proc/self/mounts')) return []
  const unescape = (text: string) =>
    text.replace(/\\(\d{3})/g, (_all, octal) => String.fromCharCode(parseInt(octal, 8)))
  return readFileSync('/proc/self/mounts', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([, root = '', fileSystem = '', options = '']) => ({
      root: unescape(root),
      fileSystem,
      readOnly: options.split(',').includes('ro'),
    }))
}

/** The top folder of every drive that is there now. */
export function driveRoots(): string[] {
  if (process.platform === 'win32') return [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((one) => `${one}:\\`).filter(existsSync)
  if (process.platform === 'darwin') return readdirSync('/Volumes').map((name) => join('/Volumes', name))
  const ofTheSystem = /^\/(proc|sys|dev|boot|snap|run(?!\/media))(\/|$)/
  return [...new Set(mounts().map(({ root }) => root))].filter((root) => !ofTheSystem.test(root))
}

export const onSameDrive = (one: string, other: string): boolean => statSync(one).dev === statSync(other).dev

export function roomIn(folder: string): { freeBytes: number; totalBytes: number } {
  const { bavail, blocks, bsize } = statfsSync(folder)
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize }
}

export const keptInMemory = ['tmpfs', 'ramfs']

/** Where nothing can be written, or what is written goes with the power. */
export const rootsThatKeepNothing = (all: readonly Mount[]): string[] =>
  [...new Map(all.map((mount) => [mount.root, mount])).values()]
    .filter(({ fileSystem, readOnly }) => readOnly || keptInMemory.includes(fileSystem))
    .map(({ root }) => root)

/** The drives that could take what lies in this folder. One that cannot be asked, such as an empty reader, is left out. */
export function otherDrives(folder: string): { root: string; freeBytes: number }[] {
  const useless = rootsThatKeepNothing(mounts())
  return driveRoots().flatMap((root) => {
    try {
      return !useless.includes(root) && statSync(root).isDirectory() && !onSameDrive(root, folder)
        ? { root, freeBytes: roomIn(root).freeBytes }
        : []
    } catch {
      return []
    }
  })
}
