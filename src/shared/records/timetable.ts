import * as z from 'zod'
import { id, timeOfDay } from '../fields'

export const period = z.object({
  id,
  schoolId: id,
  classId: id,
  /** 0 is Sunday. */
  weekday: z.int(),
  startsAt: timeOfDay,
  endsAt: timeOfDay,
  /** A name rather than a record, since assembly and lunch are periods too. */
  subject: z.string(),
  teacherId: id.nullable(),
  /** Its teacher has another class in the same room. */
  combined: z.boolean(),
})
export type Period = z.infer<typeof period>

declare module './tables' {
  interface Tables {
    period: Period
  }
}
