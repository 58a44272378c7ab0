import { sql } from 'kysely'
import type { ParsedInputOf } from '@shared/api/contract'
import {
  addFeedbackByTeacher,
  fetchAllStudentFeedback,
  fetchFeedbacksByTeacherId,
  fetchTeachersFeedbackBySchool,
} from '@shared/api/feedback'
import type { Feedback } from '@shared/records/feedback'
import { newFeedback } from '@shared/rules/feedback'
import { handle, type Call } from '../../calls/handlers'
import { put } from '../../calls/put'
import { isOneOf, workingSet } from '../../calls/working-sets'
import { containsText, fetchPage, matchesSearch } from '../../db/paging'
import { Refusal } from '../../refusal'
import { daySaved, presentClassIds, requireClass } from '../../school/class-rights'
import { checkHasCome } from '../../school/days'
import { enrolmentsOf, survivorOf } from '../../school/pupils'

handle(
  addFeedbackByTeacher,
  async ({ classId, studentIds, kind, note, subject = null, rating = null, ...input }, call) => {
    const { records, caller } = call
    const schoolClass = await records.get('class', classId)
    const school = await records.get('school', schoolClass.schoolId)
    const date = input.date ?? daySaved(call, school)
    checkHasCome(date, school, call.now)
    await requireClass(call, schoolClass, date)
    const saved: Feedback[] = []
    for (const named of await records.findMany('student', studentIds)) {
      const studentId = (await survivorOf(records, named)).id
      if (!(await enrolmentsOf(records, studentId)).some((one) => one.classId === classId)) {
        throw new Refusal('NOT_ENROLLED', 'This pupil was not in the class on that day.', { field: 'studentIds' })
      }
      const given = { schoolId: school.id, classId, studentId, teacherId: caller.id, date, kind, subject, rating, note }
      saved.push(await put(records, 'feedback', newFeedback(given)))
    }
    return saved
  },
)

const visibleTo = (callerId: string, own: readonly string[] | undefined) =>
  own ? sql<boolean>`(feedback."teacherId" = ${callerId} or ${isOneOf('feedback.classId', own)})` : sql<boolean>`1 = 1`

async function listFeedback(filters: ParsedInputOf<typeof fetchAllStudentFeedback>, call: Call) {
  const { search, from, to } = filters
  let notes = call.records
    .select('feedback')
    .innerJoin('student', 'student.id', 'feedback.studentId')
    .innerJoin('user', 'user.id', 'feedback.teacherId')
    .innerJoin('class', 'class.id', 'feedback.classId')
    .selectAll('feedback')
    .select(['student.name as pupilName', 'user.name as teacherName', 'class.standard', 'class.division'])
    .where(visibleTo(call.caller.id, await presentClassIds(call)))
  for (const field of ['schoolId', 'classId', 'studentId', 'teacherId', 'kind'] as const) {
    if (filters[field]) notes = notes.where(`feedback.${field}`, '=', filters[field])
  }
  if (from) notes = notes.where('date', '>=', from)
  if (to) notes = notes.where('date', '<=', to)
  if (search)
    notes = notes.where((is) => is.or([matchesSearch('student.searchKey', search), containsText('note', search)]))
  const sorts = { date: 'date', pupilName: 'student.name', teacherName: 'user.name', kind: 'kind' }
  return fetchPage(notes, filters, { sorts, tieBreak: 'feedback.id', latestFirst: true })
}

handle([fetchAllStudentFeedback, fetchTeachersFeedbackBySchool], listFeedback)
handle(fetchFeedbacksByTeacherId, (filters, call) => listFeedback({ teacherId: call.caller.id, ...filters }, call))

workingSet('feedback', async ({ records, caller, school, since, ownClassIds, changed }) => {
  if (!caller.accessControlList.includes('Feedback Management')) return []
  const recent = records.select('feedback').selectAll().where('schoolId', '=', school.id).where('date', '>=', since)
  return recent.where(visibleTo(caller.id, ownClassIds)).where(changed('id')).execute()
})
