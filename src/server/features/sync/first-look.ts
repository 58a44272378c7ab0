import { sql } from 'kysely'
import type { Entity } from '@shared/records/tables'
import type { Day } from '@shared/rules/days'
import type { Records } from '../../calls/records'
import { isOneOf } from '../../calls/working-sets'

/** A smaller school comes whole in about the time of one more round trip. */
const fewestPupils = 300

// prettier-ignore
const sentWhole: readonly Entity[] = [
  'school', 'academicYear', 'calendarEntry', 'class', 'classAssignment', 'posting', 'user', 'staffDay', 'leaveApplication',
]

/**
 * What a teacher needs to check in and take their own registers: for each kind of record its ids, or undefined for all
 * of them. It only narrows the working set. There is no first look where it would not be worth one.
 */
export async function firstLookIds(records: Records, schoolId: string, ownClassIds: string[] | undefined, since: Day) {
  if (!ownClassIds?.length) return undefined
  const { pupils } = await records
    .select('student')
    .select(sql<number>`count(*)`.as('pupils'))
    .where('schoolId', '=', schoolId)
    .executeTakeFirstOrThrow()
  if (pupils < fewestPupils) return undefined
  const inOwnClass = isOneOf('classId', ownClassIds)
  const enrolments = await records.select('enrolment').select(['id', 'studentId']).where(inOwnClass).execute()
  const registers = await records.select('register').select('id').where(inOwnClass).where('date', '>=', since).execute()
  const named: Partial<Record<Entity, string[]>> = {
    enrolment: enrolments.map(({ id }) => id),
    student: enrolments.map(({ studentId }) => studentId),
    register: registers.map(({ id }) => id),
  }
  return (entity: Entity) => (sentWhole.includes(entity) ? undefined : (named[entity] ?? []))
}
