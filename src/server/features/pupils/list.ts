import { sql } from 'kysely'
import { fetchAllStudents } from '@shared/api/student'
import { handle } from '../../calls/handlers'
import { isOneOf } from '../../calls/working-sets'
import { fetchPage, matchesSearch } from '../../db/paging'
import { presentClassIds } from '../../school/class-rights'
import { cutToRights } from '../../school/pupils'

const latestEnrolment = sql<string>`(
  select latest.id from enrolment latest where latest."studentId" = student.id order by latest."firstDay" desc limit 1)`

handle(fetchAllStudents, async ({ schoolId, classId, ...list }, call) => {
  const { records, caller } = call
  const ownClassIds = await presentClassIds(call)
  let pupils = records
    .select('student')
    .leftJoin('enrolment', (join) => join.on('enrolment.id', '=', latestEnrolment))
    .selectAll('student')
    .select(['enrolment.classId', 'enrolment.rollNumber'])
    .where('student.mergedIntoId', 'is', null)
  if (schoolId) pupils = pupils.where('student.schoolId', '=', schoolId)
  if (classId) pupils = pupils.where('enrolment.classId', '=', classId)
  if (list.search) {
    const byName = matchesSearch('student.searchKey', list.search)
    const digits = /^\+?[\d\s-]{4,}$/.test(list.search) && list.search.replace(/\D/g, '').slice(-10)
    const seesMobile = ownClassIds ? isOneOf('enrolment.classId', ownClassIds) : sql<boolean>`1 = 1`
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
    rollNumber: 'enrolment.rollNumber',
  }
  const { items, total } = await fetchPage(pupils, list, { sorts, tieBreak: 'student.id' })
  const own = new Set<string | null>(ownClassIds)
  return { items: items.map((pupil) => cutToRights(pupil, caller, own.has(pupil.classId))), total }
})
