import * as z from 'zod'
import { everyone, superAdmins } from '../access'
import { addEdit, blankable, day, line, listInput, name, pageOf, ref } from '../fields'
import { closedWeeks, school } from '../records/school'
import { isTimeZone } from '../rules/days'
import { msg } from '../text'
import { command, query } from './contract'

export const addEditSchool = command('school/addEditSchool', {
  summary: 'Adds a school with its first academic year, or edits the fields given',
  roles: superAdmins,
  input: z.object({
    ...addEdit('school'),
    name: name.optional(),
    districtId: ref('place').optional(),
    code: blankable(line(30).toUpperCase()),
    board: blankable(line(100)),
    medium: blankable(line(100)),
    planEndsOn: blankable(day),
    yearStartsOn: day.optional(),
    yearEndsOn: day.optional(),
    timeZone: z.string().max(60).refine(isTimeZone, msg('Enter a time zone such as Asia/Kolkata.')).optional(),
    closedWeeks: closedWeeks.optional(),
  }),
  output: school,
})

export const fetchAllSchool = query('school/fetchAllSchool', {
  summary: "The schools within the caller's scope",
  roles: everyone,
  input: z.object(listInput),
  output: pageOf(school),
})
