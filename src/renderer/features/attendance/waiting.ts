import { checkInStudentByTeacher } from '@shared/api/attendance'
import { registerTotals } from '@shared/rules/attendance-totals'
import { registerId } from '@shared/rules/fact-ids'
import { markNames, mergeMark, type MarkStatus } from '@shared/rules/marks'
import { whileWaiting } from '../../data/waiting-work'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'

const mostNamed = 3
const nameOfMark = (status: unknown) => (status ? t(markNames[status as MarkStatus]) : t('Not marked'))

whileWaiting(checkInStudentByTeacher, {
  apply({ classId, date, marks: sent }, records, { schoolId, authorId, savedAt }) {
    const id = registerId(classId, date)
    const standing = records.find('register', id)
    const marks = { ...standing?.marks }
    for (const mark of sent) {
      const merged = mergeMark(marks[mark.studentId], mark)
      if (merged === undefined) delete marks[mark.studentId]
      else if (merged !== 'conflict') marks[mark.studentId] = merged
    }
    const fresh = { id, schoolId, classId, date, takenBy: authorId, takenAt: savedAt, cover: false }
    records.put('register', { ...fresh, ...standing, marks, ...registerTotals(marks), voided: false })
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
