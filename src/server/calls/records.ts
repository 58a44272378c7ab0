import { isDeepStrictEqual } from 'node:util'
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely'
import { chunksOf } from '@shared/grouping'
import { pickBy } from '@shared/pick-by'
import type { Entity, Row, Tables } from '@shared/records/tables'
import { everySchool, reaches, withinScope, type Scope } from '../auth/scope'
import { untyped, type Db } from '../db/database'
import type { Fields } from '../db/tables'
import { forbidden, notFound } from '../refusal'
import type { Server } from '../server'
import { difference, loggedFields, restate, sharedLog, type NotedChange } from './change-log'

export interface Access {
  readonly server: Server
  readonly db: Db
  readonly scope: Scope
  readonly userId: string | null
  /** Where writes are noted. Absent in a query, which cannot write. */
  readonly changes?: NotedChange[]
  /** Set for work resent after a restore: changes with a later stamp outrank it. */
  readonly originalStamp?: string
  /** Logs the values that were given, even where they change nothing. */
  readonly restates?: boolean
}

interface EditNote {
  readonly reason?: string | null
  /** For resent work that merges a map itself: the entries it set, logged even where they changed nothing. */
  readonly restated?: Fields
}

export function schoolOf(entity: Entity, row: object): string | null {
  const fields = row as Fields
  return (entity === 'school' ? fields.id : (fields.schoolId ?? null)) as string | null
}

/** The records that one caller may see, and the only way to change them: each write is checked and logged. */
export class Records {
  /** For joins from a scoped query, and for the tables that hold no records. */
  readonly db: Db

  constructor(private readonly access: Access) {
    this.db = access.db
  }

  /** For the rare write that must reach outside the caller's schools, such as a transfer. */
  get unscoped(): Records {
    return new Records({ ...this.access, scope: everySchool })
  }

  /** Starts a query that finds only rows in scope, and rows that belong to no school. */
  select<Name extends Entity>(entity: Name) {
    const query = untyped(this.db).selectFrom(entity as string)
    const scoped = this.access.scope.all ? query : query.where(this.visible(entity))
    return scoped as unknown as SelectQueryBuilder<Tables, Name, object>
  }

  async findMany<Name extends Entity>(entity: Name, ids: Iterable<string>): Promise<Row<Name>[]> {
    const rows: unknown[] = []
    for (const chunk of chunksOf([...new Set(ids)], 5000)) {
      rows.push(...(await this.select<Entity>(entity).selectAll().where(sql.ref('id'), 'in', chunk).execute()))
    }
    return rows as Row<Name>[]
  }

  async find<Name extends Entity>(entity: Name, id: string): Promise<Row<Name> | undefined> {
    return (await this.findMany(entity, [id]))[0]
  }

  async get<Name extends Entity>(entity: Name, id: string): Promise<Row<Name>> {
    const row = await this.find(entity, id)
    if (!row) throw notFound()
    return row
  }

  async insert<Name extends Entity>(entity: Name, row: Row<Name>, note: EditNote = {}): Promise<Row<Name>> {
    await this.insertMany(entity, [row], note)
    return this.underPlan(entity, row)
  }

  async insertMany<Name extends Entity>(entity: Name, given: readonly Row<Name>[], note: EditNote = {}): Promise<void> {
    const rows = given.map((row) => this.underPlan(entity, row))
    for (const row of rows) this.note(entity, row, 'add', null, loggedFields(row), note)
    for (const chunk of chunksOf<Fields>(rows, 200)) {
      await untyped(this.db)
        .insertInto(entity as string)
        .values(chunk)
        .execute()
    }
  }

  /** Writes the fields that differ, and returns the record as it now stands. Undefined leaves a field alone. */
  async update<Name extends Entity>(entity: Name, row: Row<Name>, wanted: Partial<Row<Name>>, note: EditNote = {}) {
    const current: Fields = row
    const { planEndsOn } = wanted as Fields
    if (planEndsOn !== undefined && (this.underPlan(entity, wanted) as Fields).planEndsOn !== planEndsOn) {
      throw forbidden('This plan is renewed with a plan file from your supplier.')
    }
    const outranked = note.restated ? [] : (await this.laterChanges(row.id)).flatMap(Object.keys)
    const given = pickBy(wanted as Fields, (value, field) => value !== undefined && !outranked.includes(field))
    const changes = pickBy(given, (value, field) => !isDeepStrictEqual(current[field], value))
    const { before, after } = difference(current, changes)
    if (this.access.restates) restate(after, note.restated ?? loggedFields(given))
    const changed = Object.keys(changes).length > 0
    if (changed || Object.keys(after).length > 0) this.note(entity, row, 'edit', before, after, note)
    if (changed)
      await untyped(this.db)
        .updateTable(entity as string)
        .set(changes)
        .where('id', '=', row.id)
        .execute()
    return { ...row, ...changes } as Row<Name>
  }

  async remove<Name extends Entity>(entity: Name, row: Row<Name>, note: EditNote = {}): Promise<void> {
    this.note(entity, row, 'remove', loggedFields(row), null, note)
    await untyped(this.db)
      .deleteFrom(entity as string)
      .where('id', '=', row.id)
      .execute()
  }

  /** For resent work, the values that commands with later receipts gave the record. Otherwise none. */
  async laterChanges(recordId: string): Promise<Fields[]> {
    const { originalStamp } = this.access
    if (!originalStamp) return []
    const later = this.db.selectFrom('change').where('recordId', '=', recordId).where('stamp', '>', originalStamp)
    return (await later.select('after').execute()).flatMap(({ after }) => (after ? [after] : []))
  }

  private underPlan<Given extends object>(entity: Entity, row: Given): Given {
    const { planEndsOn } = this.access.server.options
    return entity === 'school' && planEndsOn ? { ...row, planEndsOn } : row
  }

  private visible(entity: Entity): Expression<SqlBool> {
    const { scope, userId, server } = this.access
    if (entity === 'school') return withinScope(scope, 'school.id')
    if (entity === 'user' || entity === 'officerPlace') {
      const person = sql.ref(entity === 'user' ? 'user.id' : 'officerPlace.userId')
      const colleagues = sql`select "userId" from posting where ${withinScope(scope, 'posting.schoolId')}`
      return sql`(${person} = ${userId} or ${person} in (${colleagues}))`
    }
    if (!server.schoolTables.has(entity)) return sql`1 = 1`
    const column = `${entity}.schoolId`
    if (!server.sharedRowTables.has(entity)) return withinScope(scope, column)
    return sql`(${withinScope(scope, column)} or ${sql.ref(column)} is null)`
  }

  private note(
    entity: Entity,
    row: { id: string },
    action: NotedChange['action'],
    before: Fields | null,
    after: Fields | null,
    { reason }: EditNote,
  ) {
    const { changes, scope } = this.access
    if (!changes) throw new Error('Only a command can write')
    const schoolId = schoolOf(entity, row)
    if (schoolId && !reaches(scope, schoolId)) throw notFound()
    if (!schoolId && entity !== 'user' && !scope.all) throw forbidden('Only a SuperAdmin can change this.')
    changes.push({
      logId: schoolId ?? sharedLog,
      entity,
      recordId: row.id,
      action,
      before,
      after,
      reason: reason ?? null,
    })
  }
}
