import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { serverForFile } from '../../support/server'

const { admin } = await serverForFile()
const { teacher, principal, class5, class6, dev } = await addSchool(admin)
const add = (schoolClass, startsAt, endsAt, more = {}) =>
  principal.attempt('timeTable/addEditTimeTable', {
    classId: schoolClass.id,
    weekday: 1,
    startsAt,
    endsAt,
    subject: 'Maths',
    teacherId: teacher.id,
    ...more,
  })
const noteOnDev = async () =>
  (
    await teacher.attempt('feedback/addFeedbackByTeacher', {
      classId: class6.id,
      studentIds: [dev.id],
      kind: 'praise',
      note: 'Quick',
    })
  ).status

test("a clash is refused by name, unless it is a teacher's combined class; the timetable gives and ends the class right", async () => {
  await add(class5, '10:00', '11:00')
  expect((await add(class5, '11:00', '12:00')).status).toBe(200)
  expect(await add(class5, '10:30', '10:45', { teacherId: null, combined: true })).toMatchObject({
    status: 409,
    message: 'This class has Maths from 10:00 to 11:00.',
  })
  expect((await add(class6, '09:30', '10:30')).message).toBe('This teacher has class 5-A from 10:00 to 11:00.')
  expect(await noteOnDev()).toBe(403)
  const { id } = (await add(class6, '09:30', '10:30', { combined: true })).result
  expect(await noteOnDev()).toBe(200)
  await principal.call('timeTable/deleteTimeTableById', { id })
  expect(await noteOnDev()).toBe(403)
})

test('copying skips a taken time, and leaves out a teacher who is busy', async () => {
  const copy = (input) => principal.call('timeTable/copyTimeTable', input)
  expect(await copy({ classId: class5.id, fromWeekday: 1, toWeekdays: [1, 2] })).toEqual({
    copied: 2,
    withoutTeacher: 0,
    skipped: 2,
  })
  expect(await copy({ classId: class6.id, fromClassId: class5.id })).toEqual({
    copied: 4,
    withoutTeacher: 4,
    skipped: 0,
  })
  const week = await teacher.call('timeTable/fetchTimeTablesByClassId', { classId: class6.id })
  expect(week.map(({ weekday, startsAt, teacherId }) => `${weekday} ${startsAt} ${teacherId}`)).toEqual([
    '1 10:00 null',
    '1 11:00 null',
    '2 10:00 null',
    '2 11:00 null',
  ])
})
