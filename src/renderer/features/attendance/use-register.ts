import { fetchStudentToMarkAttendance } from '@shared/api/attendance'
import type { OutputOf } from '@shared/api/contract'
import { startOfLastMonth, type Day } from '@shared/rules/days'
import { registerId } from '@shared/rules/fact-ids'
import { statusOf } from '@shared/rules/marks'
import { useRecordsById, useRoster, useToday } from '../../data/records'
import { useQuery, type Query } from '../../data/use-query'

export type RegisterLine = OutputOf<typeof fetchStudentToMarkAttendance>['students'][number]

/** A class's lines for a day: from this computer for this month and the last, and from the server before that. */
export function useRegister(classId: string, date: Day): Query<RegisterLine[]> {
  const isKept = date >= startOfLastMonth(useToday())
  const roster = useRoster(classId, date)
  const register = useRecordsById('register').get(registerId(classId, date))
  const older = useQuery(fetchStudentToMarkAttendance, isKept ? null : { classId, date })
  const marks = register && !register.voided ? register.marks : {}
  const pupils = isKept
    ? roster.map(({ id, name, rollNumber }) => ({ studentId: id, name, rollNumber, status: null }))
    : older.data?.students
  return {
    ...older,
    data: pupils?.map((line) => ({ ...line, status: statusOf(marks[line.studentId]) ?? line.status })),
  }
}
