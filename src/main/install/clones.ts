import { execFile } from 'node:child_process'
import { createHash, randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { networkInterfaces } from 'node:os'
import { promisify } from 'node:util'
import type { Settings } from '../settings'

declare module '../settings' {
  interface DesktopSettings {
    /** Hashes of the hardware addresses that the computer with this device id has had. */
    networkCards: string[]
  }
}

const hardwareAddress = /\b(?:[0-9a-f]{2}[:-]){5}[0-9a-f]{2}\b/gi
/** Loopback, and the adapters of VMware, which are the same on every copy of a disk. */
const sameEverywhere = /^00:00:00|^00:50:56:c0/
/** Phones, VPNs and private Wi-Fi make addresses up, and change them. */
const isMadeUp = (address: string) => (Number.parseInt(address.slice(0, 2), 16) & 2) !== 0

/** Node lists only the cards that are connected. The system also lists one whose cable is out. */
async function systemListing(): Promise<string> {
  if (process.platform === 'linux') {
    const addressOf = (card: string) => readFile(`/sys/class/net/${card}/address`, 'utf8').catch(() => '')
    return (await Promise.all((await readdir('/sys/class/net')).map(addressOf))).join(' ')
  }
  const program = process.platform === 'win32' ? 'getmac' : '/sbin/ifconfig'
  return (await promisify(execFile)(program, { timeout: 5000, windowsHide: true })).stdout
}

export async function hardwareAddresses(): Promise<string[]> {
  const listing = `${JSON.stringify(networkInterfaces())} ${await systemListing().catch(() => '')}`
  const all = (listing.match(hardwareAddress) ?? []).map((address) => address.toLowerCase().replaceAll('-', ':'))
  return [...new Set(all)].filter((address) => !sameEverywhere.test(address))
}

/** A computer with none of the cards that its settings remember is a copy of another. Its outbox is left alone. */
export function noticeClone(settings: Pick<Settings, 'get' | 'set'>, addresses: readonly string[]): boolean {
  const burntIn = addresses.filter((address) => !isMadeUp(address))
  const cards = (burntIn.length > 0 ? burntIn : addresses).map((address) =>
    createHash('sha256').update(address).digest('base64url'),
  )
  const known = settings.get('networkCards') ?? []
  const isClone = known.length > 0 && cards.length > 0 && !cards.some((card) => known.includes(card))
  if (isClone) {
    settings.set('deviceId', randomUUID())
    settings.set('keyToEnter', settings.get('productKey') ?? settings.get('keyToEnter'))
    // Two computers must not answer as one server.
    settings.set('shared', undefined)
  }
  if (cards.some((card) => !known.includes(card)))
    settings.set('networkCards', [...new Set([...(isClone ? [] : known), ...cards])])
  return isClone
}
