import * as z from 'zod'
import { msg } from '../text/message'
import { idOf, named, oneOf, open, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { day, instant } from './values'

export const leaveStatusNames = {
  pending: msg('Pending'),
  approved: msg('Approved'),
  rejected: msg('Rejected'),
  cancelled: msg('Cancelled'),
}
export const leaveStatus = oneOf(leaveStatusNames)
export const leaveHalfNames = { first: msg('First half'), second: msg('Second half') }
export const leaveHalf = oneOf(leaveHalfNames)

export const usualLeaveNames = {
  casual: msg('Casual leave'),
  earned: msg('Earned leave'),
  'half-pay': msg('Half-pay leave'),
  maternity: msg('Maternity leave'),
  compensatory: msg('Compensatory leave'),
  'on-duty': msg('On duty'),
}
const typeCode = named(z.string(), usualLeaveNames)

/** A school's own terms for a type of leave. Where it has none, `usualLeaveTypes` hold. */
export const leaveType = record(
  'leaveType',
  {
    schoolId: open(idOf('school')),
    code: open(z.string(), msg('Code')),
    name: open(shippedName, msg('Name')),
    /** Null for no limit. */
    allowance: open(z.number().nullable(), msg('Days a year')),
    /** A month, 1 to 12. */
    yearStartsIn: open(z.int(), msg('Leave year begins in')),
    carriesForward: open(z.boolean(), msg('Carries forward')),
    chargesClosedDays: open(z.boolean(), msg('Closed days are charged')),
    active: open(z.boolean(), msg('Active')),
  },
  {
    label: msg('Leave type'),
    owner: ofSchool,
    keptOffline: 'all',
    title: ['name'],
    fact: ['leave-type', 'schoolId', 'code'],
    partOfSetUp: true,
  },
)
export type LeaveType = RowOf<typeof leaveType>

/** The days that a person had left on the morning of `date`. */
export const leaveOpening = record(
  'leaveOpening',
  {
    schoolId: open(idOf('school')),
    userId: open(idOf('user'), msg('User')),
    type: open(typeCode, msg('Type')),
    date: open(day, msg('Date')),
    days: open(z.number(), msg('Days')),
  },
  {
    label: msg('Opening balance'),
    owner: ofSchool,
    menus: ['Leave Application', 'School Management'],
    teachers: [{ by: 'userId' }],
    keptOffline: 'all',
    title: ['userId', 'date'],
    fact: ['leave-opening', 'schoolId', 'userId', 'type'],
  },
)
export type LeaveOpening = RowOf<typeof leaveOpening>

/** Of a member of staff (`userId` and `type`) or of a pupil (`studentId`). */
export const leaveApplication = record(
  'leaveApplication',
  {
    schoolId: open(idOf('school')),
    userId: open(idOf('user').nullable(), msg('User')),
    studentId: open(idOf('student').nullable(), msg('Pupil')),
    type: open(typeCode.nullable(), msg('Type')),
    firstDay: open(day, msg('First day')),
    lastDay: open(day, msg('Last day')),
    half: open(leaveHalf.nullable(), msg('Half day')),
    reason: open(z.string(), msg('Reason')),
    status: open(leaveStatus, msg('Status')),
    appliedBy: open(idOf('user'), msg('Applied by')),
    appliedAt: open(instant, msg('Applied on')),
    decidedBy: open(idOf('user').nullable(), msg('Decided by')),
    decidedAt: open(instant.nullable(), msg('Decided on')),
    decisionNote: open(z.string().nullable(), msg('Note')),
    sanctionedElsewhere: open(z.boolean(), msg('Sanctioned elsewhere')),
    /** The days of it on which the person came after all, and how much of each is not charged. */
    givenBack: open(z.record(z.string(), z.number()).nullable()),
  },
  {
    label: msg('Leave'),
    owner: ofSchool,
    menus: ['Leave Application'],
    teachers: [{ by: 'userId' }, { by: 'studentId' }],
    // Staff leave is kept whole, since balances carry forward.
    keptOffline: { recent: 'lastDay', orWhile: { studentId: null, status: 'pending' } },
    firstLook: 'all',
    title: ['studentId', 'userId'],
  },
)
export type Leave = RowOf<typeof leaveApplication>
