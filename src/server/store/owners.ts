import { sql, type Expression, type SqlBool } from 'kysely'
import { kindOf, type Entity } from '@shared/records/all'
import { placeIdsOf, type PlacedSchool } from '@shared/records/schools'
import { isOneOf } from './paging'
import { withinScope, type Scope } from './scope'
import type { Fields } from './tables'

/** The school that a row belongs to, if one does. */
export function schoolOf(entity: Entity, row: object): string | null {
  const { school } = kindOf(entity).owner
  return school ? ((row as Fields)[school] as string | null) : null
}

export const columnOf = (entity: Entity, field: string) => sql.ref(`${entity}.${field}`)

export const anyOf = (conditions: readonly (Expression<SqlBool> | false | undefined | '')[]): Expression<SqlBool> => {
  const given = conditions.filter(Boolean)
  return given.length === 0 ? sql`1 = 0` : sql`(${sql.join(given, sql` or `)})`
}

interface Reached {
  /** True where the column names one of the schools. */
  school(column: string): Expression<SqlBool>
  /** True where the column names a place that one of them lies in. */
  place(column: string): Expression<SqlBool>
  /** Whose own rows count too. */
  readonly userId?: string | null
}

function ownedBy(entity: Entity, reached: Reached): Expression<SqlBool> {
  const { school, place, user, published } = kindOf(entity).owner
  if (school && !place && !published) return reached.school(`${entity}.${school}`)
  const unowned = [school, place].flatMap((field) => (field ? sql`${columnOf(entity, field)} is null` : []))
  return anyOf([
    school && reached.school(`${entity}.${school}`),
    place && reached.place(`${entity}.${place}`),
    user &&
      sql`${columnOf(entity, user)} in (select "userId" from posting where ${reached.school('posting.schoolId')})`,
    user && typeof reached.userId === 'string' && sql`${columnOf(entity, user)} = ${reached.userId}`,
    published && sql`(${sql.join([sql`1 = 1`, ...unowned], sql` and `)})`,
  ])
}

const placeColumns = ['stateId', 'districtId', 'blockId', 'clusterId']

/** True for the rows that belong to a school in scope, are handed down to one, or are for everyone. */
export const inScope = (entity: Entity, scope: Scope, userId: string | null): Expression<SqlBool> =>
  ownedBy(entity, {
    userId,
    school: (column) => withinScope(scope, column),
    place: (column) =>
      anyOf([
        isOneOf(column, scope.placeIds),
        ...placeColumns.map(
          (place) =>
            sql<SqlBool>`${sql.ref(column)} in (select ${sql.ref(place)} from school where ${withinScope(scope, 'school.id')})`,
        ),
      ]),
  })

/** The same, for one school. */
export const ofOneSchool = (entity: Entity, school: PlacedSchool): Expression<SqlBool> =>
  ownedBy(entity, {
    school: (column) => sql`${sql.ref(column)} = ${school.id}`,
    place: (column) => isOneOf(column, placeIdsOf(school)),
  })
