import { fieldsWhere } from '../../records/kind'
import { student, type Enrolment, type Student } from '../../records/pupils'
import type { AcademicYear } from '../../records/schools'
import type { Day } from '../days'
import { firstEnrolmentId } from '../fact-ids'
import { searchKeyOf } from '../name-search'

export const pupilSearchKey = (pupil: Pick<Student, 'name' | 'secondSpelling' | 'admissionNumber'>): string =>
  searchKeyOf(pupil.name, pupil.secondSpelling, pupil.admissionNumber)

const nullableFields = fieldsWhere(student, ({ schema }) => schema.safeParse(null).success)
const blankPupil = Object.fromEntries(nullableFields.map((field) => [field, null])) as object as Student

export function newPupil(given: Pick<Student, 'id' | 'schoolId' | 'name'> & Partial<Student>): Student {
  const pupil = Object.assign({}, blankPupil, { personId: given.id }, given)
  return Object.assign(pupil, { searchKey: pupilSearchKey(pupil) })
}

type Admission = Partial<Pick<Enrolment, 'rollNumber' | 'openingDaysAttended'>> & { alreadyOnRoll?: boolean }

/** Its usual id comes from the pupil's, so that a computer and the server make one record of an offline admission. */
export function firstEnrolment(
  pupil: Student,
  classId: string,
  firstDay: Day,
  admission: Admission,
  id = firstEnrolmentId(pupil.id),
): Enrolment {
  return {
    id,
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
  `${searchKey} #${mobile ?? ''}`

/** Today, or the first day of a year that has not begun. */
export const usualDayOfJoining = ({ startsOn }: AcademicYear, today: Day): Day => (today < startsOn ? startsOn : today)
