import {
  approveLeaveForStudentByTeacher,
  approveLeaveForTeacher,
  approveOrRejectLeave,
  cancelLeave,
} from '@shared/api/leave-application'
import type { Leave } from '@shared/records/leave'
import { registerTotals } from '@shared/rules/attendance-totals'
import { covers } from '@shared/rules/days'
import { markAfterLeave } from '@shared/rules/leave-marks'
import { handle, type Call } from '../../calls/handlers'
import { forbidden, Refusal } from '../../refusal'
import { daySaved } from '../../school/class-rights'
import { enrolmentsOf } from '../../school/pupils'
import { registersBetween, rollOn } from '../../school/registers'
import { leaveBetween } from '../../school/staff-book'
import { listed } from './lists'
import { mayDecide } from './rights'

export const alreadyDecided = () => new Refusal('ALREADY_DECIDED', 'This leave is no longer pending.', { status: 409 })

async function restateRegisters({ schoolId, firstDay, lastDay }: Leave, studentId: string, { records }: Call) {
  const leaves = await leaveBetween(records, schoolId, firstDay, lastDay).where('studentId', '=', studentId).execute()
  for (const enrolment of await enrolmentsOf(records, studentId)) {
    const taken = registersBetween(records, firstDay, lastDay).selectAll().where('classId', '=', enrolment.classId)
    for (const register of await taken.where('voided', '=', false).execute()) {
      const code = markAfterLeave(register.marks[studentId], leaves, studentId, register.date)
      if (!code || !covers(enrolment, register.date)) continue
      const marks = { ...register.marks, [studentId]: code }
      const totals = registerTotals(marks, await rollOn(records, register.classId, register.date))
      await records.update('register', register, { marks, ...totals })
    }
  }
}

export async function decide(
  leave: Leave,
  status: Leave['status'],
  decisionNote: string | null,
  call: Call,
): Promise<Leave> {
  const decision = { status, decisionNote, decidedBy: call.caller.id, decidedAt: call.now.toISOString() }
  const decided = await call.records.update('leaveApplication', leave, decision)
  if (leave.studentId && [leave.status, status].includes('approved'))
    await restateRegisters(leave, leave.studentId, call)
  return decided
}

const notYours = () => forbidden('This leave is not yours to decide.')

handle(
  [approveOrRejectLeave, approveLeaveForTeacher, approveLeaveForStudentByTeacher],
  async ({ id, status, reason, seen }, call) => {
    const { records } = call
    let leave = await records.get('leaveApplication', id)
    if (!(await mayDecide(leave, await records.get('school', leave.schoolId), call))) throw notYours()
    if (status === 'rejected' && !reason) throw new Refusal('REASON_NEEDED', 'Give a reason.', { field: 'reason' })
    if (seen && (seen.firstDay !== leave.firstDay || seen.lastDay !== leave.lastDay)) {
      throw new Refusal('EDIT_CONFLICT', 'Someone else changed this meanwhile.', { status: 409 })
    }
    if (leave.status === 'pending') leave = await decide(leave, status, reason || null, call)
    if (leave.status !== status) throw alreadyDecided()
    return (await listed(records, [leave]))[0]!
  },
)

handle(cancelLeave, async ({ id }, call) => {
  const { records, caller } = call
  const leave = await records.get('leaveApplication', id)
  const school = await records.get('school', leave.schoolId)
  const hasBegun = leave.status === 'approved' && !leave.sanctionedElsewhere && leave.firstDay < daySaved(call, school)
  if ((leave.userId !== caller.id || hasBegun) && !(await mayDecide(leave, school, call))) throw notYours()
  if (leave.status === 'rejected') throw alreadyDecided()
  return (
    await listed(records, [leave.status === 'cancelled' ? leave : await decide(leave, 'cancelled', null, call)])
  )[0]!
})
