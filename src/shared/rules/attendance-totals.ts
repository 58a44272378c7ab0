import type { RollEntry } from '../records/pupils'
import type { Register } from '../records/register'
import { groupBy } from '../grouping'
import { covers, type Day } from './days'
import { statusOf, type Marks, type MarkStatus } from './marks'

export const daysAttendedBy: Record<MarkStatus, number> = { present: 1, late: 1, 'half-day': 0.5, absent: 0, leave: 0 }

export interface Totals {
  attended: number
  marked: number
}

/** From 0 to 100 with one decimal; null when nothing is marked, since not marked is not absent. */
export const percentOf = ({ attended, marked }: Totals): number | null =>
  marked === 0 ? null : Math.round((attended * 1000) / marked) / 10

export function registerTotals(marks: Marks): Totals & { came: number } {
  const days = Object.values(marks).map((code) => daysAttendedBy[statusOf(code)])
  return { marked: days.length, attended: days.reduce((sum, day) => sum + day, 0), came: days.filter(Boolean).length }
}

export type CountedRegister = Pick<Register, 'classId' | 'date' | 'marks' | 'voided'>

/** Visits each mark that counts: in a register that is not void, of a class the pupil was enrolled in that day. */
export function eachCountedMark(
  enrolments: readonly RollEntry[],
  registers: readonly CountedRegister[],
  visit: (enrolment: RollEntry, date: Day, status: MarkStatus) => void,
): void {
  const enrolmentsByClass = groupBy(enrolments, (enrolment) => enrolment.classId)
  for (const register of registers) {
    if (register.voided) continue
    for (const enrolment of enrolmentsByClass.get(register.classId) ?? []) {
      const code = register.marks[enrolment.studentId]
      if (code && covers(enrolment, register.date)) visit(enrolment, register.date, statusOf(code))
    }
  }
}

export function totalsByPupil(
  enrolments: readonly RollEntry[],
  registers: readonly CountedRegister[],
): Map<string, Totals> {
  const totals = new Map(enrolments.map(({ studentId }) => [studentId, { attended: 0, marked: 0 }]))
  eachCountedMark(enrolments, registers, ({ studentId }, _date, status) => {
    const pupil = totals.get(studentId)!
    pupil.attended += daysAttendedBy[status]
    pupil.marked += 1
  })
  return totals
}
