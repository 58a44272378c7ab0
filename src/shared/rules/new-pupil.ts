import type { ParsedInputOf } from '../api/contract'
import type { addEditStudent } from '../api/student'
import { privateStudentFields, type Enrolment, type PrivateStudentField, type Student } from '../records/pupils'
import type { Day } from './days'
import { firstEnrolmentId } from './fact-ids'
import { searchKeyOf } from './name-search'

export const pupilSearchKey = (pupil: Pick<Student, 'name' | 'secondSpelling' | 'admissionNumber'>): string =>
  searchKeyOf(pupil.name, pupil.secondSpelling, pupil.admissionNumber)

const blankPrivateFields = Object.fromEntries(privateStudentFields.map((field) => [field, null]))
const blankPupil = {
  ...(blankPrivateFields as Record<PrivateStudentField, null>),
  mergedIntoId: null,
  distinctFromIds: null,
  secondSpelling: null,
  gender: null,
  dateOfBirth: null,
  category: null,
  disability: null,
  admissionNumber: null,
  firstAdmittedOn: null,
  pen: null,
  apaarId: null,
  stateStudentId: null,
}

export function newPupil(given: Pick<Student, 'id' | 'schoolId' | 'name'> & Partial<Student>): Student {
  const pupil = Object.assign({ personId: given.id }, blankPupil, given)
  return Object.assign(pupil, { searchKey: pupilSearchKey(pupil) })
}

type Admission = Pick<ParsedInputOf<typeof addEditStudent>, 'alreadyOnRoll' | 'rollNumber' | 'openingDaysAttended'>

export function firstEnrolment(pupil: Student, classId: string, firstDay: Day, admission: Admission): Enrolment {
  return {
    id: firstEnrolmentId(pupil.id),
    schoolId: pupil.schoolId,
    studentId: pupil.id,
    classId,
    firstDay,
    lastDay: null,
    beganAs: admission.alreadyOnRoll ? 'on-roll' : 'admitted',
    endedAs: null,
    endReason: null,
    rollNumber: admission.rollNumber ?? null,
    openingDaysAttended: admission.openingDaysAttended ?? null,
  }
}

/** On a computer that holds the guardian's mobile number, a pupil is found by that too. */
export const keptPupilSearchKey = ({ searchKey, mobile }: { searchKey: string; mobile?: string | null }): string =>
  `${searchKey} ${mobile ?? ''}`
