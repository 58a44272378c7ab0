import { sql, type Expression, type SqlBool } from 'kysely'
import type { School } from '@shared/records/school'
import type { Entity } from '@shared/records/tables'
import type { Day } from '@shared/rules/days'
import { expressionOf, type Column } from '../db/paging'
import type { Call } from './handlers'

/** One user's view of one school, as `sync/pull` cuts it. */
export interface View extends Pick<Call, 'records' | 'caller' | 'db'> {
  readonly school: School
  readonly today: Day
  /** The first day of last month: dated records are kept from here on. */
  readonly since: Day
  /** The classes that a teacher has, or has had since `since`. Undefined for those who oversee them all. */
  readonly ownClassIds: readonly string[] | undefined
  /** Narrows a query to the records that have changed. Pass the id column. */
  changed(idColumn: string): Expression<SqlBool>
}

interface WorkingSet {
  /** The records of this kind that the user may keep. A changed record that it does not find is removed. */
  load(view: View): Promise<readonly { id: string }[]>
  /** Other records whose change alters what may be seen of these: their kind, and their field that holds our id. */
  readonly follows?: readonly { entity: Entity; by: string }[]
}

export const workingSets = new Map<Entity, WorkingSet>()

/** Adds a kind of record to what a computer keeps for working offline. */
export function workingSet(entity: Entity, load: WorkingSet['load'], follows?: WorkingSet['follows']): void {
  workingSets.set(entity, { load, follows })
}

/** True where the column holds one of the ids; unlike a bare `in`, the list may be empty. */
export const isOneOf = (column: Column, ids: readonly string[]): Expression<SqlBool> =>
  ids.length === 0 ? sql`1 = 0` : sql`${expressionOf(column)} in (${sql.join(ids)})`

/** For a kind of record that everyone in the school may keep whole. */
export function wholeSchoolWorkingSet(entity: Entity): void {
  workingSet(entity, ({ records, school, changed }) =>
    records.select(entity).selectAll().where(sql.ref('schoolId'), '=', school.id).where(changed('id')).execute(),
  )
}
