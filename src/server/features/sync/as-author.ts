import { contractNamed } from '@shared/catalogue'
import type { User } from '@shared/records/staff'
import { msg } from '@shared/text'
import { admit, callerFor } from '../../auth/caller'
import type { Delivery } from '../../calls/handlers'
import { parseInput } from '../../calls/input'
import type { Request } from '../../calls/run'
import type { Db } from '../../db/database'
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

export const reasonFor = (refusal: Refusal) =>
  refusal instanceof MissingRecord
    ? ({
        kind: 'waiting',
        code: refusal.code,
        message: msg('It depends on a record that the server does not have yet.'),
      } as const)
    : ({ kind: 'refused', code: refusal.code, message: refusal.message } as const)
