import * as z from 'zod'
import { day, id } from '../fields'

export const gender = z.enum(['boy', 'girl', 'other'])
export const category = z.enum(['General', 'OBC', 'SC', 'ST', 'Other'])
const text = z.string().nullable()

/** One school's record of a child. A transfer makes a second record with the same `personId`. */
export const student = z.object({
  id,
  schoolId: id,
  personId: id,
  /** Set on the record that a merge retired; its id stays as an alias. */
  mergedIntoId: id.nullable(),
  /** Pupils who look like duplicates of this one, and whom a head has confirmed to be other children. */
  distinctFromIds: z.array(id).nullable(),
  name: z.string(),
  secondSpelling: text,
  gender: gender.nullable(),
  dateOfBirth: day.nullable(),
  category: category.nullable(),
  disability: text,
  admissionNumber: text,
  firstAdmittedOn: day.nullable(),
  pen: text,
  apaarId: text,
  stateStudentId: text,
  mother: text,
  father: text,
  guardian: text,
  mobile: text,
  address: text,
  birthplace: text,
  nationality: text,
  motherTongue: text,
  religion: text,
  caste: text,
  previousSchool: text,
  /** Made from the name and admission number only, since officers search it too. */
  searchKey: z.string(),
})
export type Student = z.infer<typeof student>

/** Seen by the school's heads and the pupil's own teachers, and by no one else. */
export const privateStudentFields = [
  'mother',
  'father',
  'guardian',
  'mobile',
  'address',
  'birthplace',
  'nationality',
  'motherTongue',
  'religion',
  'caste',
  'previousSchool',
] as const
export type PrivateStudentField = (typeof privateStudentFields)[number]

const privateMask = Object.fromEntries(privateStudentFields.map((field) => [field, true]))
export const visibleStudent = student.partial(privateMask as Record<PrivateStudentField, true>)
export type VisibleStudent = z.infer<typeof visibleStudent>

export const enrolmentEndings = ['promoted', 'repeated', 'transferred', 'withdrawn', 'graduated', 'moved'] as const

/** The specification's student-school link: a pupil's span in one class. */
export const enrolment = z.object({
  id,
  schoolId: id,
  studentId: id,
  classId: id,
  firstDay: day,
  lastDay: day.nullable(),
  /** Only `admitted` counts as an admission in the monthly return. */
  beganAs: z.enum(['admitted', 'on-roll', 'promoted', 'repeated', 'moved']),
  endedAs: z.enum(enrolmentEndings).nullable(),
  endReason: text,
  rollNumber: z.int().nullable(),
  /** Days attended this year before the school began to use the product. */
  openingDaysAttended: z.number().nullable(),
})
export type Enrolment = z.infer<typeof enrolment>

declare module './tables' {
  interface Tables {
    student: Student
    enrolment: Enrolment
  }
}

/** The part of an enrolment that counting needs. A district's report reads no more. */
export type RollEntry = Pick<
  Enrolment,
  'studentId' | 'classId' | 'firstDay' | 'lastDay' | 'beganAs' | 'endedAs' | 'rollNumber'
>
