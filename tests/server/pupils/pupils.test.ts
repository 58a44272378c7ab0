import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { serverForFile } from '../../support/server'

const { admin } = await serverForFile()
const { schoolId, year, class5, class6, teacher, principal, addUser, dev, admit } = await addSchool(admin)
const list = (user, more = {}) => user.call('student/fetchAllStudents', { schoolId, ...more })

test("a new school's year is the April to March that holds today", () => {
  expect(year).toMatchObject({ name: '2026-27', startsOn: '2026-04-01', endsOn: '2027-03-31' })
})

test('the list pages, and searches across scripts', async () => {
  expect(await list(admin, { pageSize: 3, page: 2 })).toMatchObject({ total: 4, items: [{ name: 'चित्रा पाटील' }] })
  expect((await list(admin, { search: 'patil' })).items.map(({ name }) => name)).toEqual(['चित्रा पाटील'])
  expect((await list(admin, { search: '%' })).total).toBe(0)
})

test("contact details are for heads and the pupil's own teachers, in lists, searches and the working set", async () => {
  expect((await list(principal, { search: '9000000001' })).items).toMatchObject([{ id: dev.id, mobile: '9000000001' }])
  for (const user of [teacher, await addUser('EducationOfficer', 'Omar Khan')]) {
    expect((await list(user, { search: '9000000001' })).total).toBe(0)
    const seen = JSON.stringify([await list(user), await user.call('sync/pull', { schoolId })])
    expect(seen).toContain('Dev Kamble')
    expect(seen).not.toContain('9000000001')
  }
})

test('a teacher admits and edits only in their own class', async () => {
  expect((await teacher.attempt('student/addEditStudent', { classId: class6.id, name: 'New' })).code).toBe(
    'NOT_YOUR_CLASS',
  )
  expect((await teacher.attempt('student/addEditStudent', { id: dev.id, name: 'New' })).code).toBe('NOT_YOUR_CLASS')
  expect(await teacher.call('student/addEditStudent', { classId: class5.id, name: '  New   Pupil ' })).toMatchObject({
    name: 'New Pupil',
  })
})

test('an admission number is unique in the school, and enrolment lies in the year', async () => {
  await admit('First', class5.id, { admissionNumber: '17' })
  const second = { classId: class5.id, name: 'Second' }
  expect((await admin.attempt('student/addEditStudent', { ...second, admissionNumber: '17' })).status).toBe(409)
  expect((await admin.attempt('student/addEditStudent', { ...second, enrolledOn: '2026-03-31' })).code).toBe(
    'OUTSIDE_YEAR',
  )
})

test('a pupil is recorded once as distinct from a namesake, and never from themselves', async () => {
  const [one, other] = [await admit('Isha Mane'), await admit('Isha Mane')]
  const pair = { id: one.id, otherId: other.id }
  await principal.call('student/markStudentsDistinct', pair)
  await principal.call('student/markStudentsDistinct', pair)
  expect((await principal.call('student/fetchStudentWithId', { id: one.id })).distinctFromIds).toEqual([other.id])
  const listed = (await list(principal)).items.find(({ id }) => id === one.id)
  expect(listed).toEqual(await principal.call('student/fetchStudentWithId', { id: one.id }))
  expect((await principal.attempt('student/markStudentsDistinct', { ...pair, otherId: one.id })).code).toBe(
    'SAME_PUPIL',
  )
})
