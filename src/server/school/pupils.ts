import { byId } from '@shared/grouping'
import type { Enrolment, Student, VisibleStudent } from '@shared/records/pupils'
import { privateStudentFields } from '@shared/records/pupils'
import type { Day } from '@shared/rules/days'
import type { Caller } from '../auth/caller'
import type { Records } from '../calls/records'

export const seesEveryFamily = ({ role }: Caller): boolean => role === 'Principal' || role === 'SuperAdmin'

/** Leaves out family and contact details, unless the caller is a head or has the pupil's class. */
export function cutToRights<Pupil extends Student>(
  pupil: Pupil,
  caller: Caller,
  inOwnClass: boolean,
): Omit<Pupil, keyof Student> & VisibleStudent {
  if (seesEveryFamily(caller) || (caller.role === 'Teacher' && inOwnClass)) return pupil
  const visible: Omit<Pupil, keyof Student> & VisibleStudent = { ...pupil }
  for (const field of privateStudentFields) delete visible[field]
  return visible
}

/** The enrolments that touch the period. */
export const enrolmentsBetween = (records: Records, from: Day, to: Day) =>
  records
    .select('enrolment')
    .where('enrolment.firstDay', '<=', to)
    .where((where) => where.or([where('enrolment.lastDay', 'is', null), where('enrolment.lastDay', '>=', from)]))

export const enrolmentsOf = (records: Records, studentId: string): Promise<Enrolment[]> =>
  records.select('enrolment').selectAll().where('studentId', '=', studentId).orderBy('firstDay').execute()

/** The record that stands for a pupil: their own, or the one they were merged into. */
export async function survivorOf(records: Records, pupil: Student): Promise<Student> {
  return pupil.mergedIntoId ? survivorOf(records, await records.get('student', pupil.mergedIntoId)) : pupil
}

export async function pupilsNamedBy(records: Records, rows: readonly { studentId: string }[]) {
  const ids = rows.map(({ studentId }) => studentId)
  return byId(await records.findMany('student', ids))
}
