import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely'
import type { User } from '@shared/records/staff'
import type { Tables } from '@shared/records/tables'
import { dayIn, type Day } from '@shared/rules/days'
import type { Db } from '../db/database'

/** The schools that a caller may reach. */
export interface Scope {
  readonly all: boolean
  readonly schoolIds: ReadonlySet<string>
  /** The caller's schools whose plan has ended. They are not in `schoolIds`. */
  readonly lapsedIds: ReadonlySet<string>
  /** An officer's places. */
  readonly placeIds: readonly string[]
}

export const everySchool: Scope = { all: true, schoolIds: new Set(), lapsedIds: new Set(), placeIds: [] }

export const reaches = (scope: Scope, schoolId: string): boolean => scope.all || scope.schoolIds.has(schoolId)

export const includingLapsed = (scope: Scope): Scope => ({
  ...scope,
  schoolIds: new Set([...scope.schoolIds, ...scope.lapsedIds]),
  lapsedIds: new Set(),
})

export const hasLapsed = (school: { planEndsOn: Day | null; timeZone: string }, now: Date): boolean =>
  school.planEndsOn !== null && school.planEndsOn < dayIn(school.timeZone, now)

/** True for the rows of `school` that lie in any of the places. */
export function liesIn(placeIds: readonly string[]): Expression<SqlBool> {
  const where = expressionBuilder<Tables, 'school'>()
  const columns = ['school.stateId', 'school.districtId', 'school.blockId', 'school.clusterId'] as const
  return where.or(placeIds.length === 0 ? [] : columns.map((column) => where(column, 'in', placeIds)))
}

const mostIdsInQuery = 500

/** True where the column names a school in scope. */
export function withinScope(scope: Scope, column: string): Expression<SqlBool> {
  if (scope.all) return sql`1 = 1`
  if (scope.schoolIds.size === 0) return sql`1 = 0`
  const school = sql.ref(column)
  if (scope.schoolIds.size <= mostIdsInQuery || scope.placeIds.length === 0) {
    return sql`${school} in (${sql.join([...scope.schoolIds])})`
  }
  const inPlaces = sql<SqlBool>`${school} in (select id from school where ${liesIn(scope.placeIds)})`
  return scope.lapsedIds.size === 0
    ? inPlaces
    : sql`(${inPlaces} and ${school} not in (${sql.join([...scope.lapsedIds])}))`
}

async function postedSchools(db: Db, userId: string, now: Date, postedSince: Date) {
  const postings = await db
    .selectFrom('posting')
    .innerJoin('school', 'school.id', 'posting.schoolId')
    .select(['school.id', 'planEndsOn', 'timeZone', 'firstDay', 'lastDay'])
    .where('userId', '=', userId)
    .execute()
  return postings.filter(
    ({ firstDay, lastDay, timeZone }) =>
      firstDay <= dayIn(timeZone, now) && (lastDay === null || lastDay >= dayIn(timeZone, postedSince)),
  )
}

async function placesOf(db: Db, userId: string) {
  const links = await db.selectFrom('officerPlace').select('placeId').where('userId', '=', userId).execute()
  return links.map(({ placeId }) => placeId)
}

/** `postedSince` keeps a school in scope for work that was saved before its author's posting there ended. */
export async function scopeOf(db: Db, user: User, now: Date, postedSince = now): Promise<Scope> {
  if (user.role === 'SuperAdmin') return everySchool
  const isOfficer = user.role === 'EducationOfficer'
  const placeIds = isOfficer ? await placesOf(db, user.id) : []
  const schools = await postedSchools(db, user.id, now, postedSince)
  const placed = isOfficer
    ? await db.selectFrom('school').select(['id', 'planEndsOn', 'timeZone']).where(liesIn(placeIds)).execute()
    : []
  const [schoolIds, lapsedIds] = [new Set<string>(), new Set<string>()]
  for (const school of [...schools, ...placed]) (hasLapsed(school, now) ? lapsedIds : schoolIds).add(school.id)
  // Schools given one by one cannot be found again from the places.
  return { all: false, schoolIds, lapsedIds, placeIds: schools.length === 0 ? placeIds : [] }
}
