import { deleteStudent, eraseFamilyDetails, pupilDetails } from '@shared/api/student'
import { privateStudentFields, type Enrolment } from '@shared/records/pupils'
import { msg } from '@shared/text'
import { eraseFromCertificates, eraseFromHistory } from '../../calls/erasure'
import { handle } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { refuseIfUsed, rowsNaming } from '../../calls/references'
import { Refusal } from '../../refusal'
import { todayAt } from '../../school/calendar'
import { enrolmentsOf } from '../../school/pupils'

export async function hasMarks(records: Records, { classId, studentId, firstDay }: Enrolment): Promise<boolean> {
  const registers = await records
    .select('register')
    .select('marks')
    .where('classId', '=', classId)
    .where('date', '>=', firstDay)
    .execute()
  return registers.some(({ marks }) => studentId in marks)
}

handle(deleteStudent, async ({ id }, { records, db }) => {
  for (const enrolment of await enrolmentsOf(records, id)) {
    if (await hasMarks(records, enrolment)) {
      throw new Refusal('IN_USE', 'This pupil has attendance marks. Record them as having left instead.', {
        status: 409,
      })
    }
    await records.remove('enrolment', enrolment)
  }
  for (const column of ['studentId', 'mergedIntoId']) await refuseIfUsed(db, column, id)
  const pupil = await records.get('student', id)
  const details = Object.keys(pupilDetails.shape).filter((field) => field !== 'name')
  await eraseFromHistory(db, id, details)
  await records.remove('student', { ...pupil, ...Object.fromEntries(details.map((field) => [field, null])) })
  return null
})

handle(eraseFamilyDetails, async ({ id }, { records, db, now }) => {
  const each = (value: string | null) => Object.fromEntries(privateStudentFields.map((field) => [field, value]))
  for (const pupil of [
    await records.get('student', id),
    ...(await rowsNaming(records, 'student', 'mergedIntoId', id)),
  ]) {
    await eraseFromHistory(db, pupil.id, privateStudentFields)
    await eraseFromCertificates(db, pupil.id, todayAt(await records.get('school', pupil.schoolId), now))
    // Logged as if the fields had been empty, so that this entry does not keep what it erases.
    await records.update('student', { ...pupil, ...each('') }, each(null), { reason: msg('Family details erased') })
  }
  return null
})
