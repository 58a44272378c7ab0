import { Dexie } from 'dexie'
import { create } from 'zustand'

/** While this database exists the computer is in pupils' hands, and shows nothing but their quiz. */
export const labDatabaseName = 'shala-desk.lab'
export const labPath = '/lab'

export const useLabLock = create(() => ({ locked: false }))

const otherTabs = new BroadcastChannel(labDatabaseName)

export async function readLabLock(): Promise<void> {
  useLabLock.setState({ locked: await Dexie.exists(labDatabaseName).catch(() => false) })
}

export function setLabLock(locked: boolean): void {
  useLabLock.setState({ locked })
  otherTabs.postMessage(locked)
}

otherTabs.addEventListener('message', ({ data }: MessageEvent<boolean>) => useLabLock.setState({ locked: data }))
