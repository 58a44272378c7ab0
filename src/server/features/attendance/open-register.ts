import { fetchStudentToMarkAttendance } from '@shared/api/attendance'
import { registerId } from '@shared/rules/fact-ids'
import { statusOf } from '@shared/rules/marks'
import { compareOnRoll } from '@shared/rules/roster'
import { handle } from '../../calls/handlers'
import { isOneOf, workingSet } from '../../calls/working-sets'
import { todayAt } from '../../school/calendar'
import { hasClass, notYourClass } from '../../school/class-rights'
import { enrolmentsBetween } from '../../school/pupils'

handle(fetchStudentToMarkAttendance, async ({ classId, date }, call) => {
  const { records, caller, now } = call
  if (caller.role === 'Teacher') {
    const schoolClass = await records.get('class', classId)
    const isToday = async () => date === todayAt(await records.get('school', schoolClass.schoolId), now)
    if (!(await hasClass(call, schoolClass, date)) && !(await isToday())) throw notYourClass()
  }
  const register = await records.find('register', registerId(classId, date))
  const marks = register && !register.voided ? register.marks : {}
  const pupils = await enrolmentsBetween(records, date, date)
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .select(['enrolment.studentId', 'student.name', 'enrolment.rollNumber'])
    .where('enrolment.classId', '=', classId)
    .execute()
  return {
    students: pupils.sort(compareOnRoll).map((pupil) => ({ ...pupil, status: statusOf(marks[pupil.studentId]) })),
  }
})

workingSet('register', async ({ records, caller, school, since, today, ownClassIds, changed }) => {
  if (!caller.accessControlList.some((menu) => menu === 'Attendance' || menu === 'Report')) return []
  const registers = records
    .select('register')
    .selectAll()
    .where('schoolId', '=', school.id)
    .where('date', '>=', since)
    .where(changed('id'))
    // A class's days lie together, where its pupils' ids compress well.
    .orderBy('classId')
  if (!ownClassIds) return registers.execute()
  return registers.where((where) => where.or([isOneOf('classId', ownClassIds), where('date', '=', today)])).execute()
})
