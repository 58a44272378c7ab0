import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { serverForFile, today } from '../../support/server'

const { admin, server } = await serverForFile()
const { schoolId, teacher, principal, class5, class6, asha, bala, chitra, dev, admit, marksOn } = await addSchool(admin)
const save = (user, date, marks, classId = class5.id) =>
  user.attempt('attendance/checkInStudentByTeacher', { classId, date, marks })
const mark = (pupil, status, more = {}) => ({ studentId: pupil.id, status, ...more })

test('pupils who are not listed are untouched, and not marked is not absent', async () => {
  await save(teacher, today, [mark(asha, 'absent')])
  await save(teacher, today, [mark(bala, 'late')])
  expect(await marksOn(today)).toEqual({ 'Asha Pawar': 'absent', 'Bala Shinde': 'late', 'चित्रा पाटील': null })
})

test('a register is applied mark by mark', async () => {
  const newcomer = await admit('Newcomer', class5.id, { enrolledOn: today })
  await save(principal, '2026-09-14', [mark(asha, 'late')])
  const marks = [
    mark(asha, 'absent', { was: null }),
    mark(bala, 'present'),
    mark(newcomer, 'present'),
    mark(dev, 'present'),
  ]
  expect((await save(teacher, '2026-09-14', marks)).result).toEqual({
    saved: [{ studentId: bala.id, status: 'present' }],
    conflicts: [{ studentId: asha.id, yours: 'absent', theirs: 'late' }],
    refused: [newcomer, dev].map(({ id }) => ({ studentId: id, code: 'NOT_ENROLLED' })),
  })
})

test('a future day and a closed day take no marks', async () => {
  expect(await save(teacher, '2026-09-16', [mark(asha, 'present')])).toMatchObject({ status: 422, code: 'FUTURE_DAY' })
  expect(await save(admin, '2026-09-13', [mark(asha, 'present')])).toMatchObject({ status: 422, code: 'CLOSED_DAY' })
})

test("a teacher takes another class's register only today, recorded as cover", async () => {
  expect((await save(teacher, '2026-09-14', [mark(dev, 'present')], class6.id)).status).toBe(403)
  expect((await save(teacher, today, [mark(dev, 'present')], class6.id)).status).toBe(200)
  const register = await server.db
    .selectFrom('register')
    .selectAll()
    .where('classId', '=', class6.id)
    .executeTakeFirst()
  expect(register).toMatchObject({ cover: true, takenBy: teacher.id })
})

test('a correction keeps who made it and the old value', async () => {
  await save(principal, today, [mark(asha, 'present')])
  const last = await server.db
    .selectFrom('change')
    .selectAll()
    .where('logId', '=', schoolId)
    .orderBy('logNumber', 'desc')
    .executeTakeFirst()
  expect(last).toMatchObject({
    userId: principal.id,
    before: { marks: { [asha.id]: 'A' } },
    after: { marks: { [asha.id]: 'P' } },
  })
})

test('the report counts both end days, leave as marked, and nothing marked as null', async () => {
  const statuses = {
    '2026-08-03': 'present',
    '2026-08-04': 'late',
    '2026-08-05': 'half-day',
    '2026-08-06': 'leave',
    '2026-08-07': 'absent',
    '2026-08-08': 'present',
  }
  for (const [date, status] of Object.entries(statuses)) await save(teacher, date, [mark(asha, status)])
  await save(teacher, '2026-08-10', [mark(asha, 'absent'), mark(bala, 'absent')])
  const { rows } = await teacher.call('report/generateAttendanceReport', {
    schoolId,
    classId: class5.id,
    from: '2026-08-03',
    to: '2026-08-08',
  })
  expect(rows).toMatchObject([
    { studentId: asha.id, name: 'Asha Pawar', attended: 3.5, marked: 6, percent: 58.3 },
    { studentId: bala.id, attended: 0, marked: 0, percent: null },
    { studentId: chitra.id, percent: null },
  ])
})
