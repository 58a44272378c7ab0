import * as z from 'zod'
import { everyone, schoolStaff } from '../access'
import { addEdit, blankable, day, id, line, listInput, mobile, name, pageOf, ref } from '../fields'
import { category, gender, visibleStudent } from '../records/pupils'
import { command, query } from './contract'

export const pupilDetails = z.object({
  name: name.optional(),
  secondSpelling: blankable(line()),
  gender: blankable(gender),
  dateOfBirth: blankable(day),
  category: blankable(category),
  disability: blankable(line()),
  admissionNumber: blankable(line(40).toUpperCase()),
  firstAdmittedOn: blankable(day),
  pen: blankable(line(40)),
  apaarId: blankable(line(40)),
  stateStudentId: blankable(line(40)),
  mother: blankable(line()),
  father: blankable(line()),
  guardian: blankable(line()),
  mobile: blankable(mobile),
  address: blankable(line(500)),
  birthplace: blankable(line()),
  nationality: blankable(line(100)),
  motherTongue: blankable(line(100)),
  religion: blankable(line(100)),
  caste: blankable(line(100)),
  previousSchool: blankable(line()),
})

export const listedStudent = visibleStudent.extend({ classId: id.nullable(), rollNumber: z.int().nullable() })
export type ListedStudent = z.infer<typeof listedStudent>

export const addEditStudent = command('student/addEditStudent', {
  summary: 'Admits a pupil to a class, or edits the fields given',
  roles: schoolStaff,
  menus: ['Student Management', 'Class Management'],
  offline: 'queue',
  input: pupilDetails.extend({
    ...addEdit('student'),
    schoolId: ref('school').optional(),
    classId: ref('class').optional(),
    enrolledOn: day.optional(),
    /** The pupil was in the school before it used the product, so the monthly return shows no admission. */
    alreadyOnRoll: z.boolean().optional(),
    rollNumber: blankable(z.int().min(1).max(9999)),
    openingDaysAttended: blankable(z.number().min(0).max(366).multipleOf(0.5)),
  }),
  output: listedStudent,
})

export const fetchAllStudents = query('student/fetchAllStudents', {
  summary: "The pupils within the caller's scope, each with their latest class",
  roles: everyone,
  menus: ['Student Management'],
  input: z.object({ ...listInput, schoolId: ref('school').optional(), classId: ref('class').optional() }),
  output: pageOf(listedStudent),
})
