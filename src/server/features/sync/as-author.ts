import { sql } from 'kysely'
import { contractNamed } from '@shared/catalogue'
import type { User } from '@shared/records/staff'
import { msg } from '@shared/text'
import { admit, callerFor } from '../../auth/caller'
import type { Delivery } from '../../calls/handlers'
import { parseInput } from '../../calls/input'
import type { Request } from '../../calls/run'
import type { Db } from '../../db/database'
import { asRefusal } from '../../db/errors'
import { MissingRecord, Refusal } from '../../refusal'
import type { Server } from '../../server'

const longestWaitMilliseconds = 90 * 86_400_000

interface Work {
  readonly call: string
  readonly input: unknown
  readonly author: User
  readonly deviceId: string | null
  readonly delivery: Delivery
}

/** Turns delivered work into a request by its author, checked like any other. */
export async function requestFor(
  server: Server,
  db: Db,
  { call, input, author, deviceId, delivery }: Work,
): Promise<Request> {
  const contract = contractNamed(call)
  if (contract?.offline !== 'queue') throw new Refusal('NOT_QUEUEABLE', 'This cannot be sent from an outbox.')
  const now = server.now()
  const earliest = now.getTime() - longestWaitMilliseconds
  const postedSince = new Date(Math.min(now.getTime(), Math.max(earliest, delivery.savedAt.getTime())))
  const caller = admit(await callerFor(db, author, now, { deviceId, postedSince }), contract, { delivered: true })
  return { contract, input: parseInput(contract, input), caller, delivery }
}

/** Runs work inside the present transaction, undoing only that work if it is refused. */
export async function orRefusal<Result>(db: Db, work: () => Promise<Result>): Promise<Result | Refusal> {
  await sql`savepoint attempt`.execute(db)
  try {
    const result = await work()
    await sql`release savepoint attempt`.execute(db)
    return result
  } catch (error) {
    const refusal = asRefusal(error)
    if (!refusal) throw error
    await sql`rollback to savepoint attempt`.execute(db)
    await sql`release savepoint attempt`.execute(db)
    return refusal
  }
}

export const reasonFor = (refusal: Refusal) =>
  refusal instanceof MissingRecord
    ? ({
        kind: 'waiting',
        code: refusal.code,
        message: msg('It depends on a record that the server does not have yet.'),
      } as const)
    : ({ kind: 'refused', code: refusal.code, message: refusal.message } as const)
