import type { SchoolClass } from '@shared/records/school'
import type { Day } from '@shared/rules/days'
import type { Call } from '../../calls/handlers'
import { enrolmentsBetween } from '../../school/pupils'

/**
 * A computer that stayed offline across the year's end still marks last year's class.
 * This gives the class that each of its promoted pupils is in on that day, where their marks belong.
 */
export async function classesNow(
  old: SchoolClass,
  date: Day,
  { records, delivery }: Call,
): Promise<Map<string, string>> {
  if (!delivery) return new Map()
  const movedOn = records
    .select('enrolment')
    .select('studentId')
    .where('classId', '=', old.id)
    .where('lastDay', '<', date)
    .where('endedAs', 'in', ['promoted', 'repeated'])
  const present = await enrolmentsBetween(records, date, date)
    .select(['studentId', 'classId'])
    .where('studentId', 'in', movedOn)
    .execute()
  return new Map(present.map(({ studentId, classId }) => [studentId, classId]))
}
