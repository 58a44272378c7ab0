import type { ParsedInputOf } from '@shared/api/contract'
import { addEditStudent, pupilDetails, type ListedStudent } from '@shared/api/student'
import { givenFields } from '@shared/pick-by'
import type { Student } from '@shared/records/pupils'
import type { Day } from '@shared/rules/days'
import { firstEnrolment, newPupil, pupilSearchKey } from '@shared/rules/new-pupil'
import { enrolmentOn } from '@shared/rules/roster'
import { msg } from '@shared/text'
import { idFor, recordToEdit, required, withoutConflicts } from '../../calls/add-edit'
import { handle, type Call } from '../../calls/handlers'
import { Refusal } from '../../refusal'
import { daySaved, notYourClass, requireClass } from '../../school/class-rights'
import { enrolmentsOf, survivorOf } from '../../school/pupils'
import { flagLikelyDuplicate } from './duplicates'
import { dayOfJoining } from './placing'

type PupilInput = ParsedInputOf<typeof addEditStudent>

/** False when another pupil has the number. Delivered work is then saved without it, and flagged. */
async function mayTakeNumber(pupil: Student, admissionNumber: string, call: Call): Promise<boolean> {
  const others = call.records
    .select('student')
    .select('id')
    .where('schoolId', '=', pupil.schoolId)
    .where('id', '!=', pupil.id)
  if (!(await others.where('admissionNumber', '=', admissionNumber).executeTakeFirst())) return true
  const code = 'ADMISSION_NUMBER_TAKEN'
  if (!call.delivery) {
    throw new Refusal(code, 'Another pupil already has this admission number.', {
      status: 409,
      field: 'admissionNumber',
    })
  }
  const message = msg('Saved without the admission number, which another pupil already has.')
  call.leaveOver({ part: 'admissionNumber', kind: 'notice', code, message, input: { id: pupil.id, admissionNumber } })
  return false
}

function checkBirth(dateOfBirth: Day | null | undefined, today: Day) {
  if (dateOfBirth && dateOfBirth > today) {
    throw new Refusal('BORN_IN_FUTURE', 'The date of birth is in the future.', { field: 'dateOfBirth' })
  }
}

async function admit(input: PupilInput, call: Call): Promise<ListedStudent> {
  const { records } = call
  const { name, classId } = required(input, 'name', 'classId')
  const schoolClass = await records.get('class', classId)
  const today = daySaved(call, await records.get('school', schoolClass.schoolId))
  await requireClass(call, schoolClass, today)
  checkBirth(input.dateOfBirth, today)

  const firstDay = await dayOfJoining(records, schoolClass, { wanted: input.enrolledOn, today, field: 'enrolledOn' })

  const details = givenFields(pupilDetails.parse(input))
  const firstAdmittedOn = details.firstAdmittedOn ?? (input.alreadyOnRoll ? null : firstDay)
  let pupil = newPupil({ ...details, id: idFor(input), schoolId: schoolClass.schoolId, name, firstAdmittedOn })
  if (pupil.admissionNumber && !(await mayTakeNumber(pupil, pupil.admissionNumber, call))) {
    pupil = newPupil({ ...pupil, admissionNumber: null })
  }
  await records.insert('student', pupil)
  const { rollNumber } = await records.insert('enrolment', firstEnrolment(pupil, classId, firstDay, input))
  await flagLikelyDuplicate(pupil, classId, call)
  return { ...pupil, classId, rollNumber }
}

async function edit(pupil: Student, input: PupilInput, call: Call): Promise<ListedStudent> {
  const { records } = call
  const today = daySaved(call, await records.get('school', pupil.schoolId))
  const enrolment = enrolmentOn(await enrolmentsOf(records, pupil.id), today)
  if (enrolment) await requireClass(call, await records.get('class', enrolment.classId), today)
  else if (call.caller.role === 'Teacher') throw notYourClass()
  if (input.classId && input.classId !== enrolment?.classId) {
    throw new Refusal('USE_MOVE', "To change a pupil's class, move them.", { field: 'classId' })
  }
  checkBirth(input.dateOfBirth, today)

  const changes = withoutConflicts(pupil, pupilDetails.parse(input), input, call)
  if (changes.admissionNumber && !(await mayTakeNumber(pupil, changes.admissionNumber, call)))
    delete changes.admissionNumber
  const edited = await records.update('student', pupil, {
    ...changes,
    searchKey: pupilSearchKey({ ...pupil, ...changes }),
  })
  const { rollNumber, openingDaysAttended } = input
  const placed = enrolment && (await records.update('enrolment', enrolment, { rollNumber, openingDaysAttended }))
  return { ...edited, classId: placed?.classId ?? null, rollNumber: placed?.rollNumber ?? null }
}

handle(addEditStudent, async (input, call) => {
  const pupil = await recordToEdit('student', input, call)
  return pupil ? edit(await survivorOf(call.records, pupil), input, call) : admit(input, call)
})
