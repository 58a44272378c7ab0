import { addEditStudent, pupilDetails } from '@shared/api/student'
import { givenFields } from '@shared/pick-by'
import { dayIn, defaultTimeZone } from '@shared/rules/days'
import { firstEnrolment, newPupil, pupilSearchKey } from '@shared/rules/new-pupil'
import { enrolmentOn } from '@shared/rules/roster'
import { whileWaiting } from '../../data/waiting-work'
import { t } from '../../i18n/translate'

whileWaiting(addEditStudent, {
  apply(input, records, { schoolId, savedAt }) {
    const { id, name, classId, enrolledOn, rollNumber } = input
    const details = givenFields(pupilDetails.parse(input))
    const standing = records.find('student', id)
    const today = dayIn(records.find('school', schoolId)?.timeZone ?? defaultTimeZone, new Date(savedAt))
    if (standing && !input.create) {
      const edited = { ...standing, ...details }
      records.put('student', { ...edited, searchKey: pupilSearchKey(edited) })
      const enrolment =
        rollNumber !== undefined &&
        enrolmentOn(
          records.all('enrolment').filter(({ studentId }) => studentId === id),
          today,
        )
      if (enrolment) records.put('enrolment', { ...enrolment, rollNumber })
    } else if (!standing && id && name && classId) {
      const pupil = newPupil({ ...details, id, schoolId, name })
      records.put('student', pupil)
      records.put('enrolment', firstEnrolment(pupil, classId, enrolledOn ?? today, input))
    }
  },
  describe: ({ id, create, name = '' }, records) =>
    create
      ? t('Admit {{name}}', { name })
      : t('Details of {{name}}', { name: records.find('student', id)?.name ?? name }),
})
