import type { Contract, OutputOf, ParsedInputOf } from '@shared/api/contract'
import type { Attention, Conflict } from '@shared/records/attention'
import type { Caller } from '../auth/caller'
import type { Db } from '../db/database'
import type { JsonText } from '../json-text'
import type { Server } from '../server'
import type { NotedChange } from './change-log'
import type { Records } from './records'

/** The parts of a command that did not take effect, which a resend must not give effect to either. */
export interface Unapplied {
  /** Put to a person. */
  readonly conflicts: string[]
  /** Passed over, since they only repeated what their author had seen. */
  readonly skipped: string[]
}

/** How a command came, when it came from an outbox. */
export interface Delivery {
  readonly commandId: string
  /** The school that the device had open. */
  readonly schoolId: string | null
  /** By the device's clock, which may be wrong. */
  readonly savedAt: Date
  /** How far the device's clock was ahead of the server's when it sent this, if known. */
  readonly clockAheadMilliseconds?: number
  /** Gathered as the command runs, for its receipt. */
  readonly unapplied: Unapplied
  /** Set when it is resent after a restore: what its first receipt said. */
  readonly original?: Unapplied & { readonly stamp: string }
}

/** A part of a command that was not applied. */
export interface Leftover extends Pick<Attention, 'kind' | 'code' | 'message'> {
  /** Tells it from the command's other leftovers: a pupil's id, a field's name. */
  readonly part: string
  /** The input that would apply just this part. */
  readonly input: object
  readonly conflict?: Conflict
}

export interface Call {
  readonly server: Server
  /** In a command, its transaction. Never use `server.db` there: on SQLite it would wait for ever. */
  readonly db: Db
  readonly records: Records
  readonly caller: Caller
  readonly now: Date
  readonly delivery?: Delivery
  /** The file of a multipart call. */
  readonly file?: File
  readonly prepared?: unknown
  /** Puts a part of delivered work in Needs attention. A direct caller learns of it from the answer instead. */
  leaveOver(leftover: Leftover): void
}

export interface PublicCall {
  readonly server: Server
  readonly address: string
  readonly deviceId: string | null
  readonly deviceName: string | null
}

/** A query may answer with a `Response` to send a file. */
type Handler<C extends Contract, Context> = (
  input: ParsedInputOf<C>,
  call: Context,
) => Promise<OutputOf<C> | JsonText | Response>

const handlers = new Map<string, unknown>()

function register(contracts: Contract | readonly Contract[], handler: unknown) {
  for (const { name } of [contracts].flat()) {
    if (handlers.has(name)) throw new Error(`${name} has two handlers`)
    handlers.set(name, handler)
  }
}

/** Gives a contract, or several twins, its handler. */
export const handle = <C extends Contract>(contracts: C | readonly C[], handler: Handler<C, Call>): void =>
  register(contracts, handler)

export const handlePublic = <C extends Contract>(contract: C, handler: Handler<C, PublicCall>): void =>
  register(contract, handler)

type Preparer<Input, Prepared> = (input: Input, upload: Pick<Call, 'server' | 'file'>) => Promise<Prepared>

export const preparers = new Map<string, Preparer<unknown, unknown>>()

/** For a command with slow work that needs no database: `prepare` runs first, outside the transaction. */
export function handlePrepared<C extends Contract, Prepared>(
  contract: C,
  prepare: Preparer<ParsedInputOf<C>, Prepared>,
  handler: (input: ParsedInputOf<C>, call: Call, prepared: Prepared) => Promise<OutputOf<C>>,
): void {
  preparers.set(contract.name, prepare as Preparer<unknown, unknown>)
  handle(contract, (input, call) => handler(input, call, call.prepared as Prepared))
}

type Consequence = (changes: readonly NotedChange[], records: Records) => Promise<void>

export const consequences: Consequence[] = []

/** Runs after every command's handler and in its transaction, to keep derived values true whoever changed their source. */
export const afterEachCommand = (consequence: Consequence): void => void consequences.push(consequence)

export const hasHandler = (contract: Contract): boolean => handlers.has(contract.name)

export function runHandler(contract: Contract, input: unknown, call: Call | PublicCall): Promise<unknown> {
  return (handlers.get(contract.name) as Handler<Contract, Call | PublicCall>)(input, call)
}
