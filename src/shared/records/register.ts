import * as z from 'zod'
import { day, id, instant } from '../fields'
import { markCodes, markStatuses } from '../rules/marks'

export const markStatus = z.enum(markStatuses)

/** One class's day. Its marks are one field, merged pupil by pupil. */
export const register = z.object({
  id,
  schoolId: id,
  classId: id,
  date: day,
  marks: z.record(z.string(), z.enum(markCodes)),
  /** Totals of `marks`, so that a district's day is summed without reading them. */
  marked: z.int(),
  attended: z.number(),
  came: z.int(),
  takenBy: id,
  takenAt: instant,
  /** Taken by a teacher who had no right to the class beyond that day's register. */
  cover: z.boolean(),
  voided: z.boolean(),
})
export type Register = z.infer<typeof register>

declare module './tables' {
  interface Tables {
    register: Register
  }
}
