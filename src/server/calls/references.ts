import { sql } from 'kysely'
import { kindName } from '@shared/record-names'
import type { Entity, Row } from '@shared/records/tables'
import { untyped, type Db } from '../db/database'
import { Refusal } from '../refusal'
import type { Records } from './records'

/** Asked of the database, so that a feature's new table is covered without being listed. */
export async function tablesWithColumn(db: Db, column: string): Promise<string[]> {
  const tables = await db.introspection.getTables()
  return tables.filter(({ columns }) => columns.some(({ name }) => name === column)).map(({ name }) => name)
}

export const rowsNaming = <Name extends Entity>(records: Records, entity: Name, column: string, id: string) =>
  records.select<Entity>(entity).selectAll().where(sql.ref(column), '=', id).execute() as Promise<unknown> as Promise<
    Row<Name>[]
  >

/** Refuses a delete that would orphan history, and says what depends on the record. */
export async function refuseIfUsed(db: Db, column: string, id: string, except: readonly string[] = []): Promise<void> {
  const kinds: string[] = []
  for (const table of await tablesWithColumn(db, column)) {
    if (except.includes(table)) continue
    const row = await untyped(db).selectFrom(table).select(column).where(column, '=', id).limit(1).executeTakeFirst()
    if (row) kinds.push(kindName(table))
  }
  if (kinds.length === 0) return
  const values = { kinds: kinds.join(', ') }
  throw new Refusal('IN_USE', 'This cannot be deleted, since other records depend on it: {{kinds}}.', {
    status: 409,
    values,
  })
}
