import type { ParsedInputOf } from '@shared/api/contract'
import { addEditLeaveForStudent, addEditLeaveForTeacher } from '@shared/api/leave-application'
import type { Leave } from '@shared/records/leave'
import { overlaps } from '@shared/rules/days'
import { clashingLeave, isStanding, longestLeaveDays, undecided } from '@shared/rules/leave'
import { idFor, recordToEdit, required, withoutConflicts } from '../../calls/add-edit'
import { handle, type Call } from '../../calls/handlers'
import { put } from '../../calls/put'
import { forbidden, Refusal } from '../../refusal'
import { daySaved, notYourClass } from '../../school/class-rights'
import { checkLength } from '../../school/days'
import { enrolmentsOf, survivorOf } from '../../school/pupils'
import { schoolMeant } from '../../school/schools-in-view'
import { isPostedOn } from '../../school/staff'
import { leaveBetween, leaveTypesOf } from '../../school/staff-book'
import { alreadyDecided, decide } from './decide'
import { listed } from './lists'
import { hasOfficer, mayDecide } from './rights'

type SpanInput = ParsedInputOf<typeof addEditLeaveForStudent> & { type?: string }
type Whose = Pick<Leave, 'schoolId' | 'userId' | 'studentId' | 'type'>

/** Two computers that record the same leave give it the same id, and the second finds it already there. */
async function recordedAlready(input: SpanInput, { records }: Call): Promise<Leave | undefined> {
  const leave = input.create && input.id ? await records.find('leaveApplication', input.id) : undefined
  const { firstDay, lastDay = firstDay, half = null, type = leave?.type } = input
  const isSame =
    leave?.firstDay === firstDay && leave?.lastDay === lastDay && leave?.half === half && leave.type === type
  return isSame && isStanding(leave) ? leave : undefined
}

function drafted(input: SpanInput, existing: Leave | undefined, whose: Whose, call: Call): Leave {
  const { firstDay, lastDay, half, reason, type } = input
  if (existing && existing.status !== 'pending') throw alreadyDecided()
  if (existing)
    return {
      ...existing,
      ...withoutConflicts(existing, { firstDay, lastDay, half, reason, type }, input, call),
    } as Leave
  const from = required(input, 'firstDay').firstDay
  const applied = { appliedBy: call.caller.id, appliedAt: call.now.toISOString() }
  return {
    id: idFor(input),
    ...whose,
    firstDay: from,
    lastDay: lastDay ?? from,
    half: half ?? null,
    reason: reason ?? '',
    ...applied,
    ...undecided,
  }
}

async function save(leave: Leave, { records }: Call): Promise<Leave> {
  const { firstDay, lastDay } = leave
  checkLength(firstDay, lastDay, longestLeaveDays, 'lastDay')
  if (leave.half && firstDay !== lastDay)
    throw new Refusal('HALF_OF_MANY', 'A half day is for one day only.', { field: 'half' })
  const nearby = await leaveBetween(records, leave.schoolId, firstDay, lastDay).where('id', '!=', leave.id).execute()
  if (
    clashingLeave(
      leave,
      nearby.filter(({ userId, studentId }) => userId === leave.userId && studentId === leave.studentId),
    )
  ) {
    throw new Refusal('LEAVE_OVERLAPS', 'There is already leave on some of these days.', {
      status: 409,
      field: 'firstDay',
    })
  }
  if ((await listed(records, [leave]))[0]!.days === 0) {
    throw new Refusal('CLOSED_DAY', 'The school is closed on all of these days.', { field: 'firstDay' })
  }
  return put(records, 'leaveApplication', leave)
}

handle(addEditLeaveForTeacher, async (input, call) => {
  const { records, caller } = call
  const repeated = await recordedAlready(input, call)
  const existing = repeated ?? (await recordToEdit('leaveApplication', input, call))
  if (existing && existing.userId !== caller.id) throw forbidden('Only the person who applied can edit their leave.')
  if (repeated) return (await listed(records, [repeated]))[0]!
  const school = await schoolMeant(call, existing?.schoolId ?? input.schoolId)
  if (!(await isPostedOn(records, caller.id, school, daySaved(call, school)))) {
    throw new Refusal('NOT_ON_STAFF', 'This person was not on the staff of this school on that day.')
  }
  const draft = drafted(
    input,
    existing,
    { schoolId: school.id, userId: caller.id, studentId: null, type: input.type ?? 'casual' },
    call,
  )
  if (!(await leaveTypesOf(records, school.id)).some(({ code, active }) => active && code === draft.type)) {
    throw new Refusal('NO_SUCH_LEAVE_TYPE', 'This school has no such type of leave.', { field: 'type' })
  }
  if (input.sanctionedElsewhere && (caller.role === 'Teacher' || (await hasOfficer(records, school)))) {
    throw forbidden('Your leave is decided on this server, so apply for it instead.')
  }
  const sanction =
    input.sanctionedElsewhere &&
    ({ status: 'approved', sanctionedElsewhere: true, decidedAt: call.now.toISOString() } as const)
  return (await listed(records, [await save({ ...draft, ...sanction }, call)]))[0]!
})

handle(addEditLeaveForStudent, async (input, call) => {
  const { records } = call
  const repeated = await recordedAlready(input, call)
  const existing = repeated ?? (await recordToEdit('leaveApplication', input, call))
  if (existing?.userId) throw forbidden('Only the person who applied can edit their leave.')
  const pupil = await survivorOf(
    records,
    await records.get('student', existing?.studentId ?? required(input, 'studentId').studentId),
  )
  const draft =
    repeated ??
    drafted(input, existing, { schoolId: pupil.schoolId, userId: null, studentId: pupil.id, type: null }, call)
  if (!(await mayDecide(draft, await records.get('school', pupil.schoolId), call))) throw notYourClass()
  if (!(await enrolmentsOf(records, pupil.id)).some((one) => overlaps(one, draft.firstDay, draft.lastDay))) {
    throw new Refusal('NOT_ENROLLED', 'This pupil was not in the class on that day.', { field: 'firstDay' })
  }
  const leave = repeated ?? (await save(draft, call))
  const approves = input.approve && leave.status === 'pending'
  return (await listed(records, [approves ? await decide(leave, 'approved', null, call) : leave]))[0]!
})
