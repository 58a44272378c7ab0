import type { pupilDetails } from '@shared/api/student'
import type { Enrolment } from '@shared/records/pupils'
import { msg } from '@shared/text'

export type DetailField = keyof typeof pupilDetails.shape

export const detailNames: Record<DetailField, string> = {
  name: msg('Name'),
  secondSpelling: msg('Name in another script'),
  gender: msg('Gender'),
  dateOfBirth: msg('Date of birth'),
  admissionNumber: msg('Admission number'),
  category: msg('Category'),
  mother: msg('Mother'),
  father: msg('Father'),
  mobile: msg('Mobile number'),
  guardian: msg('Guardian'),
  firstAdmittedOn: msg('First admitted on'),
  disability: msg('Disability'),
  pen: msg('PEN'),
  apaarId: msg('APAAR id'),
  stateStudentId: msg('State student id'),
  address: msg('Address'),
  birthplace: msg('Birthplace'),
  nationality: msg('Nationality'),
  motherTongue: msg('Mother tongue'),
  religion: msg('Religion'),
  caste: msg('Caste'),
  previousSchool: msg('Previous school'),
}
export const detailFields = Object.keys(detailNames) as DetailField[]
export const dayFields: readonly DetailField[] = ['dateOfBirth', 'firstAdmittedOn']

export const genderNames = { boy: msg('Boy'), girl: msg('Girl'), other: msg('Other') }

export const enrolmentEventNames: Record<Enrolment['beganAs'] | NonNullable<Enrolment['endedAs']>, string> = {
  admitted: msg('Admitted'),
  'on-roll': msg('Already on roll'),
  promoted: msg('Promoted'),
  repeated: msg('Held back'),
  moved: msg('Moved'),
  transferred: msg('Transferred'),
  withdrawn: msg('Withdrawn'),
  graduated: msg('Graduated'),
}
