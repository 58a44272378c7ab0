import * as z from 'zod'
import { day, id, instant } from '../fields'

export const leaveStatus = z.enum(['pending', 'approved', 'rejected', 'cancelled'])
export const leaveHalf = z.enum(['first', 'second'])

/** A school's own terms for a type of leave. Where it has none, `usualLeaveTypes` hold. */
export const leaveType = z.object({
  id,
  schoolId: id,
  code: z.string(),
  name: z.string(),
  /** Days a year; null for no limit. */
  allowance: z.number().nullable(),
  /** The month in which the leave year begins, 1 to 12. */
  yearStartsIn: z.int(),
  carriesForward: z.boolean(),
  chargesClosedDays: z.boolean(),
  active: z.boolean(),
})
export type LeaveType = z.infer<typeof leaveType>

/** The days that a person had left on the morning of `date`. */
export const leaveOpening = z.object({ id, schoolId: id, userId: id, type: z.string(), date: day, days: z.number() })
export type LeaveOpening = z.infer<typeof leaveOpening>

/** Of a member of staff (`userId` and `type`) or of a pupil (`studentId`). */
export const leaveApplication = z.object({
  id,
  schoolId: id,
  userId: id.nullable(),
  studentId: id.nullable(),
  type: z.string().nullable(),
  firstDay: day,
  lastDay: day,
  half: leaveHalf.nullable(),
  reason: z.string(),
  status: leaveStatus,
  appliedBy: id,
  appliedAt: instant,
  decidedBy: id.nullable(),
  decidedAt: instant.nullable(),
  decisionNote: z.string().nullable(),
  sanctionedElsewhere: z.boolean(),
})
export type Leave = z.infer<typeof leaveApplication>

declare module './tables' {
  interface Tables {
    leaveType: LeaveType
    leaveOpening: LeaveOpening
    leaveApplication: Leave
  }
}
