import * as z from 'zod'
import { day, id, instant } from '../fields'

export const activationKey = z.object({
  id,
  schoolId: id.nullable(),
  /** As XXXX-XXXX-XXXX. */
  key: z.string(),
  seats: z.int(),
  endsOn: day.nullable(),
  createdAt: instant,
  revokedAt: instant.nullable(),
})
export type ActivationKey = z.infer<typeof activationKey>

export const seat = z.object({
  id,
  /** The key's school. */
  schoolId: id.nullable(),
  keyId: id,
  deviceId: z.string(),
  deviceName: z.string().nullable(),
  takenAt: instant,
  lastHeardAt: instant,
  releasedAt: instant.nullable(),
})
export type Seat = z.infer<typeof seat>

declare module './tables' {
  interface Tables {
    activationKey: ActivationKey
    seat: Seat
  }
}
