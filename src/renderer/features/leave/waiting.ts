import type { ParsedInputOf } from '@shared/api/contract'
import {
  addEditLeaveForStudent,
  addEditLeaveForTeacher,
  approveOrRejectLeave,
  cancelLeave,
} from '@shared/api/leave-application'
import type { Leave } from '@shared/records/leave'
import { pupilsOnRoll, registerTotals } from '@shared/rules/attendance-totals'
import { covers } from '@shared/rules/days'
import { leaveStatusNames, undecided } from '@shared/rules/leave'
import { markAfterLeave } from '@shared/rules/leave-marks'
import { whileWaiting, type Draft, type Saving } from '../../data/waiting-work'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'

type Application = ParsedInputOf<typeof addEditLeaveForTeacher> & ParsedInputOf<typeof addEditLeaveForStudent>

function putLeave(leave: Leave, records: Draft) {
  records.put('leaveApplication', leave)
  const { studentId } = leave
  if (!studentId) return
  for (const register of records.all('register').filter(({ date, marks }) => covers(leave, date) && marks[studentId])) {
    const code = markAfterLeave(register.marks[studentId], records.all('leaveApplication'), studentId, register.date)!
    const marks = { ...register.marks, [studentId]: code }
    records.put('register', {
      ...register,
      marks,
      ...registerTotals(marks, pupilsOnRoll(register, records.all('enrolment'))),
    })
  }
}

function applyFor(input: Application, records: Draft, { schoolId, authorId, savedAt }: Saving) {
  const {
    id,
    firstDay,
    lastDay,
    half = null,
    reason = '',
    type = null,
    studentId = null,
    sanctionedElsewhere = false,
  } = input
  const standing = records.find('leaveApplication', id)
  if (!id || !firstDay || (standing && standing.status !== 'pending')) return
  const fresh = {
    id,
    schoolId,
    studentId,
    userId: studentId ? null : authorId,
    appliedBy: authorId,
    appliedAt: savedAt,
    ...undecided,
  }
  const status = input.approve || sanctionedElsewhere ? 'approved' : 'pending'
  putLeave(
    { ...fresh, ...standing, firstDay, lastDay: lastDay ?? firstDay, half, reason, type, status, sanctionedElsewhere },
    records,
  )
}

function describe(leave: Partial<Leave> | undefined, records: Draft): string {
  const person = records.find('student', leave?.studentId) ?? records.find('user', leave?.userId)
  return [t('Leave'), person?.name, formatDay(leave?.firstDay)].filter(Boolean).join(', ')
}

function decide(id: string, decision: Partial<Leave>, records: Draft) {
  const leave = records.find('leaveApplication', id)
  if (leave) putLeave({ ...leave, ...decision }, records)
}

whileWaiting(addEditLeaveForTeacher, { apply: applyFor, describe })
whileWaiting(addEditLeaveForStudent, { apply: applyFor, describe })

whileWaiting(approveOrRejectLeave, {
  apply: ({ id, status, reason = null }, records) => decide(id, { status, decisionNote: reason }, records),
  describe: ({ id, status }, records) =>
    `${describe(records.find('leaveApplication', id), records)}: ${t(leaveStatusNames[status])}`,
})

whileWaiting(cancelLeave, {
  apply: ({ id }, records) => decide(id, { status: 'cancelled' }, records),
  describe: ({ id }, records) => `${describe(records.find('leaveApplication', id), records)}: ${t('Cancelled')}`,
})
