import { sql } from 'kysely'
import type { Contract } from '@shared/api/contract'
import type { Caller } from '../auth/caller'
import { sha256 } from '../auth/tokens'
import type { Db } from '../db/database'
import type { StoredReceipt } from '../db/tables'
import { Refusal } from '../refusal'
import type { Server } from '../server'
import { keepLeftovers } from './attention'
import { appendChanges, logNumberOf, mayBeOvertaken, sharedLog, stampOf, type NotedChange } from './change-log'
import { consequences, preparers, runHandler, type Call, type Delivery, type Leftover } from './handlers'
import { Records } from './records'
import { checkRefs } from './refs'
import { lockLogs } from './write'

export interface Request {
  readonly contract: Contract
  /** Already parsed. */
  readonly input: unknown
  /** Already admitted. */
  readonly caller: Caller
  readonly idempotencyKey?: string
  readonly delivery?: Delivery
  readonly file?: File
  readonly prepared?: unknown
}

export async function runQuery(server: Server, { contract, input, caller, file }: Request): Promise<unknown> {
  const { db } = server
  const records = new Records({ server, db, scope: caller.scope, userId: caller.id })
  await checkRefs(contract, input, records, caller.scope)
  return runHandler(contract, input, { server, db, records, caller, file, now: server.now(), leaveOver() {} })
}

/** A quick hash of a password would be a weak copy of it, so passwords are left out. */
const fingerprintOf = ({ contract, input }: Request) =>
  sha256(JSON.stringify([contract.name, input], (field, value: unknown) => (/password/i.test(field) ? null : value)))

/** Also makes a concurrent repeat wait for the first to commit. */
export async function findReceipt(server: Server, db: Db, authorId: string, key: string) {
  if (server.engine === 'postgres') await sql`select pg_advisory_xact_lock(hashtext(${authorId + key}))`.execute(db)
  return db.selectFrom('receipt').selectAll().where('authorId', '=', authorId).where('key', '=', key).executeTakeFirst()
}

/** Checks scope, runs the handler and logs its writes, inside the given transaction. */
export async function applyCommand(server: Server, db: Db, request: Request) {
  const { contract, input, caller, delivery, file, prepared } = request
  const changes: NotedChange[] = []
  const leftovers: Leftover[] = []
  const originalStamp = delivery?.original?.stamp
  const restates = mayBeOvertaken(server, delivery)
  const records = new Records({ server, db, scope: caller.scope, userId: caller.id, changes, originalStamp, restates })
  const schoolIds = await checkRefs(contract, input, records, caller.scope)
  await lockLogs(server, db, schoolIds)
  const leaveOver = (leftover: Leftover) => void leftovers.push(leftover)
  const call: Call = { server, db, records, caller, delivery, file, prepared, now: server.now(), leaveOver }
  const result = await runHandler(contract, input, call)
  for (const follow of consequences) await follow([...changes], records.unscoped)
  const schoolId = schoolIds[0] ?? changes.find(({ logId }) => logId !== sharedLog)?.logId ?? delivery?.schoolId ?? null
  await appendChanges(server, db, changes, { userId: caller.id, deviceId: caller.deviceId }, originalStamp)
  if (delivery) {
    await keepLeftovers(server, db, { call: contract.name, authorId: caller.id, schoolId, delivery }, leftovers)
    delivery.unapplied.conflicts.push(...leftovers.filter(({ kind }) => kind === 'conflict').map(({ part }) => part))
  }
  return { result, schoolId, leftovers }
}

/** Applies a command and keeps its receipt, unless it has one already. */
export async function applyOnce(server: Server, db: Db, request: Request, key: string): Promise<StoredReceipt> {
  const fingerprint = fingerprintOf(request)
  const earlier = await findReceipt(server, db, request.caller.id, key)
  if (earlier && earlier.fingerprint !== fingerprint) {
    throw new Refusal('KEY_REUSED', 'This Idempotency-Key was used for a different request.', { status: 409 })
  }
  if (earlier) return earlier
  const { result, schoolId } = await applyCommand(server, db, request)
  const logNumber = await logNumberOf(db, schoolId ?? sharedLog)
  const receipt: StoredReceipt = {
    authorId: request.caller.id,
    key,
    fingerprint,
    answer: { result },
    logNumber,
    stamp: request.delivery?.original?.stamp ?? stampOf(server.identity.generation, logNumber),
    unapplied: request.delivery?.unapplied ?? { conflicts: [], skipped: [] },
    at: server.now().toISOString(),
  }
  // No one reads a delivered command's answer, and a secret one must not be stored.
  const answer = request.delivery || request.contract.secretAnswer ? { result: null } : receipt.answer
  await db
    .insertInto('receipt')
    .values({ ...receipt, answer })
    .execute()
  return receipt
}

async function withPreparation(server: Server, request: Request): Promise<Request> {
  const { contract, input, caller, file } = request
  const prepare = preparers.get(contract.name)
  if (!prepare) return request
  const records = new Records({ server, db: server.db, scope: caller.scope, userId: caller.id })
  await checkRefs(contract, input, records, caller.scope)
  return { ...request, prepared: await prepare(input, { server, file }) }
}

/** Runs a command that was called directly, not delivered from an outbox. */
export async function runCommand(server: Server, given: Request): Promise<unknown> {
  const request = await withPreparation(server, given)
  return server.transact(async (db) => {
    if (!request.idempotencyKey) return (await applyCommand(server, db, request)).result
    return (await applyOnce(server, db, request, request.idempotencyKey)).answer.result
  })
}
