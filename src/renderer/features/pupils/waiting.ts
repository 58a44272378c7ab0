import { addEditStudent, pupilDetails } from '@shared/api/student'
import { dayIn, defaultTimeZone } from '@shared/rules/days'
import { firstEnrolment, newPupil, pupilSearchKey } from '@shared/rules/new-pupil'
import { whileWaiting } from '../../data/waiting-work'
import { t } from '../../i18n/translate'

whileWaiting(addEditStudent, {
  apply(input, records, { schoolId, savedAt }) {
    const { id, name, classId, enrolledOn } = input
    const details = Object.fromEntries(
      Object.entries(pupilDetails.parse(input)).filter(([, value]) => value !== undefined),
    )
    const standing = records.find('student', id)
    if (standing && !input.create) {
      const edited = { ...standing, ...details }
      records.put('student', { ...edited, searchKey: pupilSearchKey(edited) })
    } else if (!standing && id && name && classId) {
      const pupil = newPupil({ ...details, id, schoolId, name })
      const firstDay =
        enrolledOn ?? dayIn(records.find('school', schoolId)?.timeZone ?? defaultTimeZone, new Date(savedAt))
      records.put('student', pupil)
      records.put('enrolment', firstEnrolment(pupil, classId, firstDay, input))
    }
  },
  describe: ({ id, create, name = '' }, records) =>
    create
      ? t('Admit {{name}}', { name })
      : t('Details of {{name}}', { name: records.find('student', id)?.name ?? name }),
})
