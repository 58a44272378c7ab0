import { generateAttendanceReport } from '@shared/api/report'
import { percentOf, totalsByPupil } from '@shared/rules/attendance-totals'
import { compareNames } from '@shared/rules/roster'
import { handle } from '../../calls/handlers'
import { isOneOf } from '../../calls/working-sets'
import { checkPeriod } from '../../school/calendar'
import { notYourClass, ownClassIds } from '../../school/class-rights'
import { enrolmentsBetween } from '../../school/pupils'

handle(generateAttendanceReport, async ({ schoolId, classId, from, to }, call) => {
  checkPeriod(from, to)
  const own = await ownClassIds(call, from, to)
  if (own && classId && !own.includes(classId)) throw notYourClass()
  const classIds = classId ? [classId] : own

  const enrolments = await enrolmentsBetween(call.records, from, to)
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .selectAll('enrolment')
    .select('student.name')
    .where('enrolment.schoolId', '=', schoolId)
    .$if(classIds !== undefined, (query) => query.where(isOneOf('classId', classIds!)))
    .execute()
  const registers = await call.records
    .select('register')
    .select(['classId', 'date', 'marks', 'voided'])
    .where('schoolId', '=', schoolId)
    .where('date', '>=', from)
    .where('date', '<=', to)
    .$if(classIds !== undefined, (query) => query.where(isOneOf('classId', classIds!)))
    .execute()

  const names = new Map(enrolments.map(({ studentId, name }) => [studentId, name]))
  const rows = [...totalsByPupil(enrolments, registers)].map(([studentId, totals]) => ({
    studentId,
    name: names.get(studentId)!,
    ...totals,
    percent: percentOf(totals),
  }))
  return { rows: rows.sort((one, other) => compareNames(one.name, other.name)) }
})
