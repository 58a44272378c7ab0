import * as z from 'zod'
import { day, id, instant, timeOfDay } from '../fields'

export const staffPresence = z.enum(['present', 'half-day', 'absent'])

/** One person's day at one school. With no record the day is not recorded, which is not absent. */
export const staffDay = z.object({
  id,
  schoolId: id,
  userId: id,
  date: day,
  status: staffPresence,
  /** On the school's wall clock. */
  inTime: timeOfDay.nullable(),
  outTime: timeOfDay.nullable(),
  /** Each tap by the device's clock, and its arrival by the server's. */
  inTappedAt: instant.nullable(),
  inArrivedAt: instant.nullable(),
  outTappedAt: instant.nullable(),
  outArrivedAt: instant.nullable(),
  /** The device's clock was more than 10 minutes off, so the times are not held against anyone. */
  clockOff: z.boolean(),
  correctedBy: id.nullable(),
  reason: z.string().nullable(),
})
export type StaffDay = z.infer<typeof staffDay>

declare module './tables' {
  interface Tables {
    staffDay: StaffDay
  }
}
