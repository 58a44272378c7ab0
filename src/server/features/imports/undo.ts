import { isDeepStrictEqual } from 'node:util'
import { fetchImports, undoImport } from '@shared/api/imports'
import { chunksOf } from '@shared/grouping'
import type { ImportBatch } from '@shared/records/imports'
import { handle, type Call } from '../../calls/handlers'
import { asRefusal } from '../../db/errors'
import { notFound, Refusal } from '../../refusal'
import { questionsOf, setQuestions } from '../../school/quiz-questions'
import { isSame, type Steps } from './steps'

const inUse = () =>
  new Refusal('IN_USE', 'This import can no longer be undone: its records have been changed or used since.', {
    status: 409,
  })

async function refuseIfUsed({ added, quiz }: Steps, { schoolId }: ImportBatch, call: Call) {
  const { db } = call
  for (const ids of chunksOf(
    added.flatMap((step) => step.ids),
    5000,
  )) {
    const edits = await db
      .selectFrom('change')
      .select(['recordId', 'action'])
      .where('recordId', 'in', ids)
      .where('action', '=', 'edit')
      .execute()
    // An edit by a later import that was itself undone leaves the record as it was.
    if (
      edits.length > 0 &&
      (await editedByHand(
        edits.map(({ recordId }) => recordId),
        call,
      ))
    )
      throw inUse()
    const signedIn = db.selectFrom('credential').select('userId').where('userId', 'in', ids).where('version', '>', 1)
    if (await signedIn.executeTakeFirst()) throw inUse()
  }
  const pupils = new Set(added.flatMap(({ entity, ids }) => (entity === 'student' ? ids : [])))
  if (pupils.size > 0) {
    const registers = await db.selectFrom('register').select('marks').where('schoolId', '=', schoolId).execute()
    if (registers.some(({ marks }) => Object.keys(marks).some((id) => pupils.has(id)))) throw inUse()
  }
  if (quiz && !isDeepStrictEqual(await questionsOf(call, quiz.id), quiz.after)) throw inUse()
}

/** Whether any of the records differs from what it was when added. */
async function editedByHand(ids: readonly string[], { db }: Call): Promise<boolean> {
  const log = await db
    .selectFrom('change')
    .selectAll()
    .where('recordId', 'in', [...new Set(ids)])
    .where('action', '=', 'edit')
    .orderBy('logNumber')
    .execute()
  const [first, last] = [new Map<string, unknown>(), new Map<string, unknown>()]
  for (const { recordId, before, after } of log) {
    for (const [field, value] of Object.entries(after ?? {})) {
      if (!first.has(recordId + field)) first.set(recordId + field, before?.[field])
      last.set(recordId + field, value)
    }
  }
  return !isDeepStrictEqual(first, last)
}

async function takeBack({ added, edited, quiz }: Steps, call: Call) {
  const { db, records } = call
  if (quiz) await setQuestions(call, quiz.id, quiz.before)
  for (const { entity, id, before, after } of edited) {
    const row = await records.find(entity, id)
    if (!row || !isSame(row, after)) throw inUse()
    await records.update(entity, row, before)
  }
  // Found first, since a user is in a principal's reach only while their posting stands.
  const found = []
  for (const { entity, ids } of added) {
    const rows = new Map((await records.findMany(entity, ids)).map((row) => [row.id, row]))
    found.push(...ids.flatMap((id) => (rows.has(id) ? [{ entity, row: rows.get(id)! }] : [])))
  }
  for (const { entity, row } of found.reverse()) {
    if (entity === 'user') await db.deleteFrom('credential').where('userId', '=', row.id).execute()
    await records.remove(entity, row)
  }
}

handle(undoImport, async ({ id }, call) => {
  const { db, records, caller, now } = call
  const batch = await records.get('importBatch', id)
  if (batch.importedBy !== caller.id && !caller.scope.all) throw notFound()
  if (batch.undoneAt) return batch
  const { steps } = await db
    .selectFrom('importSteps')
    .select('steps')
    .where('importId', '=', id)
    .executeTakeFirstOrThrow()
  await refuseIfUsed(steps, batch, call)
  await takeBack(steps, call).catch((error: unknown) => {
    throw asRefusal(error)?.code === 'IN_USE' ? inUse() : error
  })
  await db.deleteFrom('importSteps').where('importId', '=', id).execute()
  return records.update('importBatch', batch, { undoneAt: now.toISOString() })
})

handle(fetchImports, ({ kind }, { records, caller }) =>
  records
    .select('importBatch')
    .selectAll()
    .where('importedBy', '=', caller.id)
    .where('kind', '=', kind)
    .orderBy('importedAt', 'desc')
    .limit(10)
    .execute(),
)
