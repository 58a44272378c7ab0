import { sql } from 'kysely'
import type { Contract } from '@shared/api/contract'
import type { Leftover } from '@shared/commands/draft'
import { once } from '@shared/once'
import { msg } from '@shared/text/message'
import type { Caller } from '../auth/caller'
import { Sight } from '../auth/sight'
import { sha256 } from '../auth/tokens'
import { eraseFromResent } from '../domain/erasure/again'
import { overwriteErasedNow } from '../domain/erasure/overwrite'
import { schoolMeant } from '../domain/schools/schools-in-view'
import { Refusal } from '../refusal'
import type { Server } from '../server'
import { logNumberOf, sharedLog, stampOf, type NotedChange } from '../store/change-log'
import { Records } from '../store/records'
import { repeated } from '../store/repeated'
import type { Db, StoredReceipt } from '../store/tables'
import { commitChanges, lockLogs } from '../store/write'
import { keepLeftovers, maySettle } from '../sync/devices/leftovers'
import { cutAnswer, peopleIn } from './answers'
import type { Call, Delivery, PublicCall } from './call'
import { checkRefs } from './refs'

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
  onErasure?(): void
}

interface Writes {
  readonly changes: NotedChange[]
  readonly leftovers: Leftover[]
}

/** Checks the input's ids against the caller's scope, and gives what its handler works with. */
async function begin(server: Server, db: Db, request: Request, writes?: Writes) {
  const { contract, input, caller, delivery, file, prepared } = request
  const now = delivery?.now ?? server.now()
  const records = new Records({ db, scope: caller.scope, userId: caller.id, changes: writes?.changes })
  const schoolIds = await checkRefs(contract, input, records, caller.scope)
  const call: Call = {
    server,
    contract,
    db,
    records,
    caller,
    delivery,
    file,
    prepared,
    now,
    sight: once(() => Sight.of(db, caller, now)),
    school: once(() =>
      schoolIds[0] ? records.get('school', schoolIds[0]) : schoolMeant({ records }, delivery?.schoolId ?? undefined),
    ),
    leaveOver: (leftover) => void writes?.leftovers.push(leftover),
  }
  return { call, schoolIds }
}

const handlerOf = ({ wiring }: Server, { name }: Contract) => wiring.handlers.get(name)!

export const runPublic = (contract: Contract, input: unknown, call: PublicCall): Promise<unknown> =>
  handlerOf(call.server, contract).run(input, call)

export async function runQuery(server: Server, request: Request): Promise<unknown> {
  const { contract, input } = request
  const { call } = await begin(server, server.db, request)
  return cutAnswer(contract, await handlerOf(server, contract).run(input, call), call.sight)
}

/** A quick hash of a password would be a weak copy of it, so passwords and their like are left out. */
export const fingerprintOf = (call: string, input: unknown): string =>
  sha256(
    JSON.stringify([call, input], (field, value: unknown) =>
      /password|passphrase|recoveryCode/i.test(field) ? null : value,
    ),
  )

const receiptsFor = repeated((db, authorId: string, key: string) =>
  db
    .selectFrom('receipt')
    .select(['authorId', 'key', 'fingerprint', 'answer', 'logNumber', 'stamp', 'unapplied', 'at'])
    .where('authorId', '=', authorId)
    .where('key', '=', key),
)

/** Also makes a concurrent repeat wait for the first to commit. */
export async function findReceipt(server: Server, db: Db, authorId: string, key: string) {
  if (server.engine === 'postgres') await sql`select pg_advisory_xact_lock(hashtext(${authorId + key}))`.execute(db)
  return (await receiptsFor(db, authorId, key))[0]
}

/** A conflict whose author may no longer see it goes to a head. */
async function putToAuthor(leftovers: readonly Leftover[], call: Call): Promise<Leftover[]> {
  const addressed: Leftover[] = []
  for (const leftover of leftovers) {
    const isTheirs = !leftover.conflict || (await maySettle(await call.sight(), leftover.conflict))
    addressed.push(isTheirs ? leftover : { ...leftover, kind: 'held' })
  }
  return addressed
}

/** Checks scope, runs the handler and logs its writes, inside the given transaction. */
export async function applyCommand(server: Server, db: Db, request: Request) {
  const { contract, input, caller, delivery } = request
  const { changes, leftovers }: Writes = { changes: [], leftovers: [] }
  const { call, schoolIds } = await begin(server, db, request, { changes, leftovers })
  await lockLogs(server, db, schoolIds)
  const checks = []
  for (const warden of server.wiring.wardens) checks.push(await warden(db, contract, schoolIds))
  const result = await handlerOf(server, contract).run(input, call)
  for (const check of checks) await check(changes)
  for (const follow of server.wiring.consequences) await follow([...changes], call.records.unscoped)
  const schoolId = schoolIds[0] ?? changes.find(({ logId }) => logId !== sharedLog)?.logId ?? delivery?.schoolId ?? null
  await commitChanges(server, db, changes, { userId: caller.id, deviceId: caller.deviceId }, delivery?.original?.stamp)
  if (changes.some(({ erases }) => erases?.length)) request.onErasure?.()
  if (delivery?.original) await eraseFromResent(server, db, changes, delivery.original.stamp)
  if (delivery) {
    await keepLeftovers(
      server,
      db,
      { call: contract.name, authorId: caller.id, schoolId, delivery },
      await putToAuthor(leftovers, call),
    )
    delivery.unapplied.conflicts.push(...leftovers.filter(({ conflict }) => conflict).map(({ part }) => part))
  }
  return { result, schoolId, leftovers }
}

export const keyReused = () =>
  new Refusal('KEY_REUSED', msg('This Idempotency-Key was used for a different request.'), { status: 409 })

/** Applies a command and keeps its receipt, unless it has one already. */
export async function applyOnce(server: Server, db: Db, request: Request, key: string): Promise<StoredReceipt> {
  const fingerprint = fingerprintOf(request.contract.name, request.input)
  const earlier = await findReceipt(server, db, request.caller.id, key)
  if (earlier && earlier.fingerprint !== fingerprint) throw keyReused()
  if (earlier) return earlier
  const { contract, delivery } = request
  const didNothing = delivery?.original?.skipped.includes(contract.name)
  const { result, schoolId } = didNothing
    ? { result: null, schoolId: delivery!.schoolId }
    : await applyCommand(server, db, request)
  const logNumber = await logNumberOf(db, schoolId ?? sharedLog)
  const receipt: StoredReceipt = {
    authorId: request.caller.id,
    key,
    fingerprint,
    answer: { result },
    logNumber,
    stamp: delivery?.original?.stamp ?? stampOf(server.identity.generation, logNumber),
    unapplied: delivery?.unapplied ?? { conflicts: [], skipped: [] },
    at: server.now().toISOString(),
  }
  // No one reads a delivered command's answer, and a secret one must not be stored.
  const keepsAnswer = !delivery && !contract.secretAnswer
  await db
    .insertInto('receipt')
    .values(keepsAnswer ? receipt : { ...receipt, answer: { result: null } })
    .execute()
  for (const person of keepsAnswer ? peopleIn(contract, result) : [])
    await db
      .insertInto('receiptMention')
      .values({ ...person, authorId: receipt.authorId, key })
      .execute()
  return receipt
}

async function withPreparation(server: Server, request: Request): Promise<Request> {
  const { prepare } = handlerOf(server, request.contract)
  if (!prepare) return request
  await begin(server, server.db, request)
  return { ...request, prepared: await prepare(request.input, { server, file: request.file }) }
}

/** Runs a command that was called directly, not delivered from an outbox. */
export async function runCommand(server: Server, given: Request): Promise<unknown> {
  let hasErased = false
  const request = { ...(await withPreparation(server, given)), onErasure: () => (hasErased = true) }
  const answer = await server.transact(async (db) => {
    if (!request.idempotencyKey) return (await applyCommand(server, db, request)).result
    return (await applyOnce(server, db, request, request.idempotencyKey)).answer.result
  })
  if (hasErased) await overwriteErasedNow(server)
  // By the caller's sight now: the command may have changed it, and a repeat may come long after.
  return cutAnswer(request.contract, answer, () => Sight.of(server.db, request.caller, server.now()))
}
