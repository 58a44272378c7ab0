import { addFeedbackByTeacher } from '@shared/api/feedback'
import { newFeedback } from '@shared/rules/feedback'
import { whileWaiting } from '../../data/waiting-work'
import { plural } from '../../i18n/translate'

whileWaiting(addFeedbackByTeacher, {
  apply({ studentIds, date, subject = null, rating = null, ...note }, records, { schoolId, authorId }) {
    if (!date) return
    for (const studentId of studentIds)
      records.put('feedback', newFeedback({ ...note, schoolId, studentId, teacherId: authorId, date, subject, rating }))
  },
  describe: ({ studentIds, note }) =>
    `${plural(studentIds.length, 'Feedback on 1 pupil', 'Feedback on {{count}} pupils')}: ${note}`,
})
