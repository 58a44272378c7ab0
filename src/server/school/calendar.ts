import type { Expression, SqlBool } from 'kysely'
import { sql } from 'kysely'
import type { AcademicYear, School } from '@shared/records/school'
import { yearOn, type Calendar } from '@shared/rules/calendar'
import { dayIn, type Day } from '@shared/rules/days'
import type { Records } from '../calls/records'
import { Refusal } from '../refusal'

export const todayAt = (school: Pick<School, 'timeZone'>, now: Date): Day => dayIn(school.timeZone, now)

/** True for the calendar entries that are the school's own, or handed down from a place it lies in. */
export function reachesSchool(school: School): Expression<SqlBool> {
  const placeIds = [school.stateId, school.districtId, school.blockId, school.clusterId].filter(Boolean)
  return sql`("calendarEntry"."schoolId" = ${school.id} or "calendarEntry"."placeId" in (${sql.join(placeIds)}))`
}

export async function calendarOf(records: Records, school: School, from: Day, to: Day): Promise<Calendar> {
  const entries = await records.db
    .selectFrom('calendarEntry')
    .selectAll()
    .where(reachesSchool(school))
    .where('lastDay', '>=', from)
    .where('firstDay', '<=', to)
    .execute()
  return { closedWeeks: school.closedWeeks, entries }
}

export const yearsOf = (records: Records, schoolId: string): Promise<AcademicYear[]> =>
  records.select('academicYear').selectAll().where('schoolId', '=', schoolId).orderBy('startsOn').execute()

export async function currentYear(records: Records, school: School, now: Date): Promise<AcademicYear> {
  const year = yearOn(await yearsOf(records, school.id), todayAt(school, now))
  if (!year) throw new Refusal('NO_YEAR', 'This school has no academic year yet.')
  return year
}

export function checkPeriod(from: Day, to: Day, field = 'to'): void {
  if (to < from) throw new Refusal('ENDS_BEFORE_START', 'The last day is before the first day.', { field })
}
