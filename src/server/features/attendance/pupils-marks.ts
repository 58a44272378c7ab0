import { fetchAttendanceByClassForStudent } from '@shared/api/attendance'
import { fetchAttendanceByIdAndDate } from '@shared/api/attendance-lists'
import { classSheet } from '@shared/rules/class-sheet'
import { registerId } from '@shared/rules/fact-ids'
import { statusOf, type Marks } from '@shared/rules/marks'
import { handle } from '../../calls/handlers'
import type { Fields } from '../../db/tables'
import { notYourClass, ownClassIds, requireClass } from '../../school/class-rights'
import { checkLength } from '../../school/days'
import { enrolmentsBetween, pupilsNamedBy } from '../../school/pupils'
import { countedColumns, registersBetween } from '../../school/registers'

handle(fetchAttendanceByClassForStudent, async ({ classId, from, to }, call) => {
  const { records } = call
  checkLength(from, to, 366)
  if ((await ownClassIds(call, from, to))?.includes(classId) === false) throw notYourClass()
  const enrolments = await enrolmentsBetween(records, from, to).selectAll().where('classId', '=', classId).execute()
  const registers = await registersBetween(records, from, to)
    .select(countedColumns)
    .where('classId', '=', classId)
    .execute()
  const pupils = await pupilsNamedBy(records, enrolments)
  return { students: classSheet(classId, from, to, { enrolments, registers, pupils }) }
})

handle(fetchAttendanceByIdAndDate, async ({ studentId, date }, call) => {
  const { records, db, caller } = call
  const enrolment = await enrolmentsBetween(records, date, date)
    .select('classId')
    .where('studentId', '=', studentId)
    .executeTakeFirst()
  if (!enrolment) return { status: null, history: [] }
  if (caller.role === 'Teacher') await requireClass(call, await records.get('class', enrolment.classId), date)
  const id = registerId(enrolment.classId, date)
  const register = await records.find('register', id)
  const changes = await db
    .selectFrom('change')
    .leftJoin('user', 'user.id', 'change.userId')
    .select(['at', 'user.name as by', 'before', 'after', 'reason'])
    .where('recordId', '=', id)
    .orderBy('logNumber')
    .execute()
  const markIn = (fields: Fields | null) => statusOf((fields?.marks as Marks | undefined)?.[studentId])
  const history = changes
    .map(({ before, after, ...change }) => ({ ...change, was: markIn(before), status: markIn(after) }))
    .filter(({ was, status }) => was !== status)
  return { status: register?.voided === false ? statusOf(register.marks[studentId]) : null, history }
})
