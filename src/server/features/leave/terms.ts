import { saveLeaveOpening, saveLeaveType } from '@shared/api/leave-application'
import { factId } from '@shared/rules/fact-ids'
import { handle } from '../../calls/handlers'
import { put } from '../../calls/put'
import { Refusal } from '../../refusal'
import { leaveTypesOf } from '../../school/staff-book'

handle(saveLeaveType, async ({ code: given, allowance = null, ...terms }, { records }) => {
  const code = given ?? terms.name.toLowerCase().slice(0, 60)
  const others = (await leaveTypesOf(records, terms.schoolId)).filter((type) => type.code !== given)
  if (others.some((type) => type.code === code || type.name.toLowerCase() === terms.name.toLowerCase())) {
    throw new Refusal('ALREADY_EXISTS', 'A record like this already exists.', { status: 409, field: 'name' })
  }
  return put(records, 'leaveType', { id: factId('leave-type', terms.schoolId, code), code, allowance, ...terms })
})

handle(saveLeaveOpening, async (opening, { records }) => {
  const { schoolId, userId, type } = opening
  if (!(await leaveTypesOf(records, schoolId)).some(({ code }) => code === type)) {
    throw new Refusal('NO_SUCH_LEAVE_TYPE', 'This school has no such type of leave.', { field: 'type' })
  }
  return put(records, 'leaveOpening', { id: factId('leave-opening', schoolId, userId, type), ...opening })
})
