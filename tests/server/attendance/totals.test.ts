import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { serverForFile } from '../../support/server'

const { admin } = await serverForFile()
const dates = Array.from({ length: 14 }, (_, index) => index + 1)
const dayOf = (date) => `2026-08-${String(date).padStart(2, '0')}`
const period = { from: dayOf(1), to: dayOf(14) }
const date = fc.constantFrom(...dates)
const worth = { present: 1, late: 1, 'half-day': 0.5, absent: 0, leave: 0 }

const fortnight = fc.record({
  closedSaturdays: fc.subarray([1, 2]),
  holidays: fc.uniqueArray(date, { maxLength: 3 }),
  extraDays: fc.uniqueArray(date, { maxLength: 2 }),
  pupils: fc.array(
    fc.record({
      span: fc.tuple(date, date),
      leaves: fc.boolean(),
      isBackdated: fc.boolean(),
      marks: fc.array(fc.constantFrom(...Object.keys(worth), null), { minLength: 14, maxLength: 14 }),
    }),
    { minLength: 2, maxLength: 5 },
  ),
})

test(
  'every total agrees with a plain count, over random calendars, enrolments and marks',
  { timeout: 120_000 },
  async () => {
    const check = async ({ closedSaturdays, holidays, extraDays, pupils }) => {
      const { schoolId, admit } = await addSchool(admin, {
        closedWeeks: [[1, 2, 3, 4, 5], [], [], [], [], [], closedSaturdays],
      })
      const { id: classId } = await admin.call('class/addEditClass', { schoolId, standard: '1' })
      for (const [kind, days] of [
        ['holiday', holidays],
        ['working', extraDays],
      ]) {
        for (const one of days)
          await admin.call('calendar/addEditEntry', { schoolId, kind, name: kind, firstDay: dayOf(one) })
      }
      // 1 August 2026 is a Saturday.
      const isOpen = (one) =>
        extraDays.includes(one) ||
        !(holidays.includes(one) || one % 7 === 2 || (one % 7 === 1 && closedSaturdays.includes((one + 6) / 7)))
      const [roll, backdated] = [[], []]
      for (const { span, leaves, isBackdated, marks } of pupils) {
        const [first, last] = [Math.min(...span), leaves ? Math.max(...span) : 99]
        const { id } = await admit(`Pupil ${roll.length}`, classId, { enrolledOn: dayOf(first) })
        const [enrolment] = await admin.call('student-school/fetchSchoolsForStudent', { studentId: id })
        const leave = () =>
          admin.call('student-school/addEditStudentSchool', {
            id: enrolment.id,
            lastDay: dayOf(last),
            endedAs: 'withdrawn',
          })
        if (leaves && isBackdated) backdated.push(leave)
        else if (leaves) await leave()
        roll.push({
          id,
          marks,
          counted: dates.filter((one) => one >= first && one <= last && isOpen(one) && marks[one - 1]),
        })
      }
      for (const one of dates) {
        const marks = roll.map(({ id, marks }) => ({ studentId: id, status: marks[one - 1] }))
        expect(
          (await admin.attempt('attendance/checkInStudentByTeacher', { classId, date: dayOf(one), marks })).status,
        ).toBe(isOpen(one) ? 200 : 422)
      }
      for (const leave of backdated) await leave()

      const expected = roll.map(({ id, marks, counted }) => {
        const attended = counted.reduce((sum, one) => sum + worth[marks[one - 1]], 0)
        const percent = counted.length > 0 ? expect.closeTo((100 * attended) / counted.length, 0.9) : null
        return { studentId: id, attended, marked: counted.length, percent }
      })
      expect(
        (await admin.call('attendance/fetchAttendanceByClassForStudent', { classId, ...period })).students,
      ).toMatchObject(expected)
      expect(
        (await admin.call('report/generateAttendanceReport', { schoolId, classId, ...period })).rows,
      ).toMatchObject(expected)
      const byDay = dates.map((one) => {
        const worths = roll.filter(({ counted }) => counted.includes(one)).map(({ marks }) => worth[marks[one - 1]])
        return {
          date: dayOf(one),
          marked: worths.length,
          attended: worths.reduce((sum, part) => sum + part, 0),
          came: worths.filter(Boolean).length,
        }
      })
      expect((await admin.call('attendance/fetchSchoolsOverview', { schoolId, date: period.to })).trend).toEqual(
        byDay.filter(({ marked }) => marked > 0),
      )
    }
    await fc.assert(fc.asyncProperty(fortnight, check), { seed: 20_260_801, numRuns: 10, endOnFailure: true })
  },
)
