import { sql } from 'kysely'
import type { Db } from '../db/database'
import type { Fields } from '../db/tables'

/** Takes a record's personal fields out of what remembers old values: the change log, receipts and imports' undo steps. */
export async function eraseFromHistory(db: Db, recordId: string, fields: readonly string[]): Promise<void> {
  const without = (values: Fields | null) =>
    values && Object.fromEntries(Object.entries(values).filter(([field]) => !fields.includes(field)))
  const changes = await db.selectFrom('change').selectAll().where('recordId', '=', recordId).execute()
  for (const { logId, logNumber, before, after } of changes) {
    const entry = db.updateTable('change').where('logId', '=', logId).where('logNumber', '=', logNumber)
    await entry.set({ before: without(before), after: without(after) }).execute()
  }
  const holdsRecord = (column: string) => sql<boolean>`cast(${sql.ref(column)} as text) like ${`%"id":"${recordId}"%`}`
  for (const { importId, steps } of await db
    .selectFrom('importSteps')
    .selectAll()
    .where(holdsRecord('steps'))
    .execute()) {
    const edited = steps.edited.map((step) =>
      step.id === recordId ? { ...step, before: without(step.before)!, after: without(step.after)! } : step,
    )
    await db
      .updateTable('importSteps')
      .set({ steps: { ...steps, edited } })
      .where('importId', '=', importId)
      .execute()
  }
  await db
    .updateTable('receipt')
    .set({ answer: { result: null } })
    .where(holdsRecord('answer'))
    .execute()
}
