import { sql } from 'kysely'
import { fetchAllStudents, fetchBoards, fetchStudentWithId, type ListedStudent } from '@shared/api/student'
import { student, type Enrolment } from '@shared/records/pupils'
import { enrolmentOn } from '@shared/rules/roster'
import { handle, type Call } from '../../calls/handlers'
import { isOneOf } from '../../calls/working-sets'
import { fetchPage, fetchPageAsJson, matchesSearch } from '../../db/paging'
import { todayAt } from '../../school/calendar'
import { presentClassIds } from '../../school/class-rights'
import { cutToRights, enrolmentsOf, seesEveryFamily, survivorOf } from '../../school/pupils'

/** A field of the pupil's latest enrolment. Unlike a join, it costs nothing when the pupils are only counted. */
const latest = <Field extends keyof Enrolment>(field: Field) => sql<Enrolment[Field] | null>`(
  select ${sql.ref(field)} from enrolment where "studentId" = student.id order by "firstDay" desc limit 1)`

const listed = {
  table: 'student',
  shape: student.shape,
  more: { classId: latest('classId'), rollNumber: latest('rollNumber') },
}

handle(fetchAllStudents, async ({ schoolId, classId, status, ...list }, call) => {
  const { records, caller } = call
  const ownClassIds = await presentClassIds(call)
  let pupils = records
    .select('student')
    .selectAll('student')
    .select([latest('classId').as('classId'), latest('rollNumber').as('rollNumber')])
    .where('student.mergedIntoId', 'is', null)
  if (schoolId) pupils = pupils.where('student.schoolId', '=', schoolId)
  if (classId) {
    const everInClass = records.select('enrolment').select('studentId').where('classId', '=', classId)
    pupils = pupils.where('student.id', 'in', everInClass).where(latest('classId'), '=', classId)
  }
  if (status) pupils = pupils.where(latest('lastDay'), status === 'left' ? 'is not' : 'is', null)
  if (list.search) {
    const byName = matchesSearch('student.searchKey', list.search)
    const digits = /^\+?[\d\s-]{4,}$/.test(list.search) && list.search.replace(/\D/g, '').slice(-10)
    const seesMobile = ownClassIds ? isOneOf(latest('classId'), ownClassIds) : sql<boolean>`1 = 1`
    const byMobile =
      digits &&
      caller.role !== 'EducationOfficer' &&
      sql<boolean>`(student.mobile like ${`%${digits}%`} and ${seesMobile})`
    pupils = pupils.where((where) => (byMobile ? where.or([byName, byMobile]) : byName))
  }
  const sorts = {
    name: 'student.name',
    admissionNumber: 'student.admissionNumber',
    dateOfBirth: 'student.dateOfBirth',
    rollNumber: latest('rollNumber'),
  }
  const order = { sorts, tieBreak: 'student.id' }
  if (seesEveryFamily(caller)) return fetchPageAsJson(call.server, pupils, listed, list, order)
  const { items, total } = await fetchPage(pupils, list, order)
  const own = new Set<string | null>(ownClassIds)
  return { items: items.map((pupil) => cutToRights(pupil, caller, own.has(pupil.classId))), total }
})

export async function pupilWithClass(id: string, call: Call): Promise<ListedStudent> {
  const { records, caller, now } = call
  const pupil = await survivorOf(records, await records.get('student', id))
  const today = todayAt(await records.get('school', pupil.schoolId), now)
  const { classId = null, rollNumber = null } = enrolmentOn(await enrolmentsOf(records, pupil.id), today) ?? {}
  const isOwn = (await presentClassIds(call))?.includes(classId ?? '') ?? false
  return cutToRights({ ...pupil, classId, rollNumber }, caller, isOwn)
}

handle(fetchStudentWithId, ({ id }, call) => pupilWithClass(id, call))

handle(fetchBoards, async (_input, { records }) => {
  const named = await records.select('school').select('board').distinct().orderBy('board').execute()
  return [...new Set(['State board', 'CBSE', 'CISCE', 'NIOS', ...named.flatMap(({ board }) => board ?? [])])]
})
