import { checkInStudentByTeacher, voidRegister } from '@shared/api/attendance'
import { checkInTeacher, checkOutTeacher, correctStaffDay } from '@shared/api/staff-attendance'
import { pupilsOnRoll, registerTotals } from '@shared/rules/attendance-totals'
import { defaultTimeZone, wallClock } from '@shared/rules/days'
import { registerId } from '@shared/rules/fact-ids'
import { markNames, mergeMark, type MarkStatus } from '@shared/rules/marks'
import { blankStaffDay, withTap } from '@shared/rules/staff-days'
import { whileWaiting } from '../../data/waiting-work'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'

const mostNamed = 3
const nameOfMark = (status: unknown) => (status ? t(markNames[status as MarkStatus]) : t('Not marked'))

whileWaiting(checkInStudentByTeacher, {
  apply({ classId, date, marks: sent }, records, { schoolId, authorId, savedAt }) {
    const id = registerId(classId, date)
    const standing = records.find('register', id)
    const marks = standing?.voided ? {} : { ...standing?.marks }
    for (const mark of sent) {
      const merged = mergeMark(marks[mark.studentId], mark)
      if (merged === undefined) delete marks[mark.studentId]
      else if (merged !== 'conflict') marks[mark.studentId] = merged
    }
    const fresh = { id, schoolId, classId, date, takenBy: authorId, takenAt: savedAt, cover: false }
    const totals = registerTotals(marks, pupilsOnRoll(fresh, records.all('enrolment')))
    records.put('register', { ...fresh, ...standing, marks, ...totals, voided: false })
  },
  describe({ classId, date, marks }, records) {
    const schoolClass = records.find('class', classId)
    const register = t('{{class}} register, {{day}}', {
      class: schoolClass ? classTitle(schoolClass) : '',
      day: formatDay(date),
    })
    const tapped = marks.filter(({ assumed }) => !assumed)
    const named = tapped.map(
      ({ studentId, status }) => `${records.find('student', studentId)?.name ?? t('A pupil')}: ${nameOfMark(status)}`,
    )
    return named.length > 0 && named.length <= mostNamed ? `${register}. ${named.join(', ')}` : register
  },
  describeValue: nameOfMark,
})

whileWaiting(voidRegister, {
  apply({ classId, date }, records) {
    const register = records.find('register', registerId(classId, date))
    if (register) records.put('register', { ...register, voided: true })
  },
  describe: ({ date }) => `${t('Void the register')}, ${formatDay(date)}`,
})

for (const [way, contract] of [
  ['in', checkInTeacher],
  ['out', checkOutTeacher],
] as const) {
  whileWaiting(contract, {
    apply({ date, tappedAt: given }, records, { schoolId, authorId, savedAt }) {
      const tappedAt = given ?? savedAt
      const { day, time } = wallClock(records.find('school', schoolId)?.timeZone ?? defaultTimeZone, new Date(tappedAt))
      const blank = blankStaffDay(schoolId, authorId, date ?? day)
      const tap = { way, time, tappedAt, arrivedAt: null, clockOff: blank.date !== day }
      records.put('staffDay', withTap(records.find('staffDay', blank.id) ?? blank, tap))
    },
    describe: ({ date }) => `${way === 'in' ? t('Check in') : t('Check out')}, ${formatDay(date)}`,
  })
}

whileWaiting(correctStaffDay, {
  apply({ schoolId, userId, date, status, reason, inTime = null, outTime = null }, records, { authorId }) {
    const blank = blankStaffDay(schoolId, userId, date)
    records.put('staffDay', {
      ...blank,
      ...records.find('staffDay', blank.id),
      status,
      reason,
      inTime,
      outTime,
      correctedBy: authorId,
    })
  },
  describe: ({ userId, date, status }, records) =>
    `${records.find('user', userId)?.name ?? ''}, ${formatDay(date)}: ${nameOfMark(status)}`,
})
