import { sql } from 'kysely'
import type { Db } from '../db/database'
import type { Fields } from '../db/tables'

/** Takes a record's personal fields out of the two places that remember old values: the change log and receipts. */
export async function eraseFromHistory(db: Db, recordId: string, fields: readonly string[]): Promise<void> {
  const without = (values: Fields | null) =>
    values && Object.fromEntries(Object.entries(values).filter(([field]) => !fields.includes(field)))
  const changes = await db.selectFrom('change').selectAll().where('recordId', '=', recordId).execute()
  for (const { logId, logNumber, before, after } of changes) {
    const entry = db.updateTable('change').where('logId', '=', logId).where('logNumber', '=', logNumber)
    await entry.set({ before: without(before), after: without(after) }).execute()
  }
  const holdsRecord = sql<boolean>`cast(answer as text) like ${`%"id":"${recordId}"%`}`
  await db
    .updateTable('receipt')
    .set({ answer: { result: null } })
    .where(holdsRecord)
    .execute()
}
