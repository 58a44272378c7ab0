import { addSchool } from '../../support/api'

export const august = (date) => `2026-08-${String(date).padStart(2, '0')}`
export const month = { from: august(1), to: august(31) }
export const closedDates = [2, 9, 15, 16, 23, 30]

/** A letter for each day of August 2026, which begins on a Saturday. Class 5-A has no register on the 20th. */
export const sheet = {
  'Asha Pawar': 'P PHHLPP PPPPP  PPP PP PPPPPP P',
  'Bala Shinde': 'P PPPPPP AAA–––––––––––––––––––',
  'Esha More': '––––––––––––––––PPP PP PPPPPP P',
  'चित्रा पाटील': 'P PPPPPP PPPPP  VVV PP PPPPAA A',
  'Dev Kamble': 'P APPPPP PPPPP  PPPPPP PPPPPP P',
}
const statuses = { P: 'present', A: 'absent', L: 'late', H: 'half-day', V: 'present' }

/** A holiday on the 15th, a withdrawal on the 12th, an admission on the 17th, half days, leave and an unmarked day. */
export async function workAugust({ admin, server }, details = {}) {
  const school = await addSchool(admin, details)
  const { schoolId, principal, teacher, class5, class6, asha, bala, chitra, dev, admit } = school
  await server.db.updateTable('posting').set({ firstDay: '2026-06-01' }).where('schoolId', '=', schoolId).execute()
  await principal.call('calendar/addEditEntry', {
    schoolId,
    kind: 'holiday',
    name: 'Independence Day',
    firstDay: august(15),
    staffToo: true,
  })
  await principal.call('calendar/setWeek', { id: schoolId, startsAt: '10:00', graceMinutes: 10 })
  const particulars = [
    [asha, 'girl', 'OBC', '007'],
    [bala, 'boy', 'SC', '8'],
    [chitra, 'girl', 'General', '10'],
    [dev, 'boy', null, null],
  ]
  for (const [{ id }, gender, category, admissionNumber] of particulars)
    await principal.call('student/addEditStudent', { id, gender, category, admissionNumber })
  const esha = await admit('Esha More', class5.id, {
    enrolledOn: august(17),
    alreadyOnRoll: false,
    gender: 'girl',
    category: 'ST',
    admissionNumber: '11',
    mother: 'Rekha More',
  })
  const [{ id }] = await principal.call('student-school/fetchSchoolsForStudent', { studentId: bala.id })
  await principal.call('student-school/addEditStudentSchool', {
    id,
    lastDay: august(12),
    endedAs: 'withdrawn',
    endReason: 'Family moved',
  })
  await teacher.call('leave-application/addEditLeaveForStudent', {
    studentId: chitra.id,
    firstDay: august(17),
    lastDay: august(19),
    approve: true,
  })

  for (const [schoolClass, pupils] of [
    [class5, [asha, bala, chitra, esha]],
    [class6, [dev]],
  ]) {
    for (let date = 1; date <= 31; date++) {
      const marks = pupils.flatMap(({ id: studentId, name }) => {
        const letter = sheet[name][date - 1]
        return statuses[letter] ? [{ studentId, status: statuses[letter], assumed: 'PV'.includes(letter) }] : []
      })
      if (marks.length > 0)
        await principal.call('attendance/checkInStudentByTeacher', {
          classId: schoolClass.id,
          date: august(date),
          marks,
        })
    }
  }

  const days = [
    [3, 'present', '10:05', '17:05'],
    [4, 'present', '10:30', '17:00'],
    [5, 'half-day', '10:00', '13:00'],
    [6, 'absent'],
  ]
  for (const [date, status, inTime, outTime] of days) {
    await principal.call('attendance/correctStaffDay', {
      schoolId,
      userId: teacher.id,
      date: august(date),
      status,
      inTime,
      outTime,
      reason: 'From the book',
    })
  }
  const leave = await teacher.call('leave-application/addEditLeaveForTeacher', {
    firstDay: august(14),
    lastDay: august(17),
    reason: 'Wedding',
  })
  await principal.call('leave-application/approveOrRejectLeave', { id: leave.id })
  await teacher.call('feedback/addFeedbackByTeacher', {
    classId: class5.id,
    studentIds: [asha.id],
    date: august(7),
    kind: 'praise',
    rating: 5,
    note: 'Read well',
  })

  await principal.call('meals/saveMealStock', {
    schoolId,
    kind: 'opening',
    date: august(1),
    kilograms: 10,
    rupees: 500,
  })
  await principal.call('meals/saveMealStock', {
    schoolId,
    kind: 'received',
    date: august(10),
    kilograms: 20,
    rupees: 1000,
  })
  await principal.call('meals/correctMeals', { schoolId, date: august(21), served: false, reason: 'No gas' })
  await principal.call('meals/correctMeals', {
    schoolId,
    date: august(24),
    served: true,
    counts: { balvatika: 0, primary: 5, upperPrimary: 1 },
  })
  return { ...school, esha }
}

/** Each row as its cells in column order, a blank as a dot. */
export const cellsOf = ({ columns, rows }) => rows.map((row) => columns.map(({ key }) => row[key] ?? '.').join(' '))
