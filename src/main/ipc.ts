import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import type * as z from 'zod'
import { channels, type Desk, type Desktop } from '@shared/desk'
import { isAppUrl } from './app-scheme'

type Methods = Desk & Desktop

const methods = new Map<unknown, (args: unknown) => Promise<unknown>>()

/** Lets the renderer call a method, with arguments that fit the schema. */
export function expose<Name extends keyof Methods, Args extends unknown[]>(
  name: Name,
  args: z.ZodType<Args>,
  run: (...args: Args) => ReturnType<Methods[Name]>,
): void {
  methods.set(name, async (given) => run(...args.parse(given)))
}

export function requireOwnPage({ senderFrame }: IpcMainInvokeEvent): void {
  if (!senderFrame || senderFrame.parent || !isAppUrl(senderFrame.url)) throw new Error('Only the app may call this')
}

export function listenToRenderer(): void {
  ipcMain.handle(channels.invoke, (event, name: unknown, args: unknown) => {
    requireOwnPage(event)
    const method = methods.get(name)
    if (!method) throw new Error('No such method')
    return method(args)
  })
}
