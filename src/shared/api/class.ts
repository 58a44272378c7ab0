import * as z from 'zod'
import { schoolHeads } from '../access'
import { addEdit, blankable, line, ref } from '../fields'
import { schoolClass, standard } from '../records/school'
import { command } from './contract'

export const addEditClass = command('class/addEditClass', {
  summary: 'Adds a class to the current year, or edits the fields given',
  roles: schoolHeads,
  menus: ['Class Management'],
  input: z.object({
    ...addEdit('class'),
    schoolId: ref('school').optional(),
    yearId: ref('academicYear').optional(),
    standard: standard.optional(),
    division: line(20).toUpperCase().optional(),
    medium: blankable(line(100)),
    classTeacherId: blankable(ref('user')),
  }),
  output: schoolClass,
})
