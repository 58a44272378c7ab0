import * as z from 'zod'
import { everyone } from '../access'
import { day, id, ref } from '../fields'
import { query } from './contract'

export const generateAttendanceReport = query('report/generateAttendanceReport', {
  summary: "Each pupil's days attended and marked in a period, both end days included",
  roles: everyone,
  menus: ['Report', 'Attendance'],
  input: z.object({ schoolId: ref('school'), classId: ref('class').optional(), from: day, to: day }),
  output: z.object({
    rows: z.array(
      z.object({
        studentId: id,
        name: z.string(),
        attended: z.number(),
        marked: z.int(),
        percent: z.number().nullable(),
      }),
    ),
  }),
})
