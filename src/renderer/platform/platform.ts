import type { Bridge, Desk, DeskStatus, Desktop } from '@shared/desk'
import { startInBrowser } from './browser'

declare global {
  interface Window {
    shalaDesk?: Bridge
  }
}

const bridge = window.shalaDesk
const listeners = new Set<(status: DeskStatus) => void>()
const announce = (status: DeskStatus) => listeners.forEach((listener) => listener(status))

function overBridge({ invoke, onStatus }: Bridge): Desk & Desktop {
  onStatus(announce)
  const methodNamed =
    (name: string | symbol) =>
    (...args: unknown[]) =>
      invoke(name as keyof Desk, args)
  return new Proxy({} as Desk & Desktop, { get: (_target, name) => methodNamed(name) })
}

const bridged = bridge && overBridge(bridge)

/** Undefined in a browser. */
export const desktop: Desktop | undefined = bridged

export const desk: Desk = bridged ?? startInBrowser(announce)

export const onStatus = (listener: (status: DeskStatus) => void): void => void listeners.add(listener)
