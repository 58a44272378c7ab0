import { sql } from 'kysely'
import { pickBy } from '@shared/pick-by'
import { privateStudentFields } from '@shared/records/pupils'
import type { Day } from '@shared/rules/days'
import type { Db } from '../db/database'
import type { Fields } from '../db/tables'
import { discardReportsShowing } from '../school/kept-reports'

interface Erasure {
  readonly db: Db
  readonly recordId: string
  readonly fields: readonly string[]
}

const without = (values: Fields, fields: readonly string[]) =>
  pickBy(values, (_value, field) => !fields.includes(field))

const holds = (column: string, text: string) => sql<boolean>`cast(${sql.ref(column)} as text) like ${`%${text}%`}`
const holdsRecord = (column: string, id: string) => holds(column, `"id":"${id}"`)

/** Returns every text that the fields have held. */
async function eraseFromLog({ db, recordId, fields }: Erasure): Promise<string[]> {
  const changes = await db.selectFrom('change').selectAll().where('recordId', '=', recordId).execute()
  for (const { logId, logNumber, before, after } of changes) {
    const entry = db.updateTable('change').where('logId', '=', logId).where('logNumber', '=', logNumber)
    await entry.set({ before: before && without(before, fields), after: after && without(after, fields) }).execute()
  }
  const held = changes.flatMap(({ before, after }) => fields.flatMap((field) => [before?.[field], after?.[field]]))
  return [...new Set(held.filter((value) => typeof value === 'string'))].filter(Boolean)
}

async function eraseFromUndoSteps({ db, recordId, fields }: Erasure) {
  const imports = await db.selectFrom('importSteps').selectAll().where(holdsRecord('steps', recordId)).execute()
  for (const { importId, steps } of imports) {
    const edited = steps.edited.map((step) =>
      step.id === recordId
        ? { ...step, before: without(step.before, fields), after: without(step.after, fields) }
        : step,
    )
    await db
      .updateTable('importSteps')
      .set({ steps: { ...steps, edited } })
      .where('importId', '=', importId)
      .execute()
  }
}

async function eraseFromReceipts({ db, recordId }: Erasure, erased: readonly string[]) {
  const emptied = db.updateTable('receipt').set({ answer: { result: null } })
  const isCertificate = sql<boolean>`${holds('answer', `"studentId":"${recordId}"`)} and ${holds('answer', '"particulars":')}`
  await emptied.where((is) => is.or([holdsRecord('answer', recordId), isCertificate])).execute()
  // An import's answer repeats its rows, with no ids.
  const ofImports = await db.selectFrom('receipt').selectAll().where(holds('answer', '"importId":')).execute()
  for (const { authorId, key, answer } of ofImports) {
    const text = JSON.stringify(answer)
    if (erased.some((value) => text.includes(JSON.stringify(value))))
      await emptied.where('authorId', '=', authorId).where('key', '=', key).execute()
  }
}

async function eraseFromAttention({ db, recordId, fields }: Erasure) {
  for (const item of await db.selectFrom('attention').selectAll().where(holdsRecord('input', recordId)).execute()) {
    const { was, ...given } = item.input as Fields & { was?: Fields }
    const input = { ...without(given, fields), ...(was && { was: without(was, fields) }) }
    const isMoot = item.conflict !== null && fields.includes(item.conflict.field)
    const changes = isMoot ? ({ input: {}, settledAs: 'discarded' } as const) : { input }
    await db.updateTable('attention').set(changes).where('id', '=', item.id).execute()
  }
  // A settled item no longer says whose it was, and no one reads its two values again.
  const settled = db.updateTable('attention').where('settledAs', 'is not', null).where('conflict', 'is not', null)
  await settled.set({ conflict: null }).execute()
}

/** Takes a record's personal fields out of what remembers old values, and returns the texts that they held. */
export async function eraseFromHistory(db: Db, recordId: string, fields: readonly string[]): Promise<string[]> {
  const erasure = { db, recordId, fields }
  const erased = await eraseFromLog(erasure)
  await eraseFromUndoSteps(erasure)
  await eraseFromReceipts(erasure, erased)
  await eraseFromAttention(erasure)
  return erased
}

export async function eraseLogins(db: Db, userId: string): Promise<void> {
  await discardReportsShowing(db, await eraseFromHistory(db, userId, ['email', 'mobile']))
}

/** A certificate is otherwise frozen, so it says that something was taken out. */
export async function eraseFromCertificates(db: Db, studentId: string, erasedOn: Day): Promise<void> {
  const issued = await db.selectFrom('certificate').selectAll().where('studentId', '=', studentId).execute()
  for (const { id, particulars } of issued) {
    const blanks = privateStudentFields.filter((field) => particulars[field]).map((field) => [field, ''])
    if (blanks.length === 0) continue
    const kept = { ...particulars, ...Object.fromEntries(blanks), erasedOn }
    await db.updateTable('certificate').set({ particulars: kept }).where('id', '=', id).execute()
  }
}
