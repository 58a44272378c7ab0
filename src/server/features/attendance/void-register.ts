import { voidRegister } from '@shared/api/attendance'
import { isWorkingDay } from '@shared/rules/calendar'
import { registerId } from '@shared/rules/fact-ids'
import { handle } from '../../calls/handlers'
import { MissingRecord, Refusal } from '../../refusal'
import { calendarOf } from '../../school/calendar'

handle(voidRegister, async ({ classId, date, reason }, { records }) => {
  const register = await records.find('register', registerId(classId, date))
  if (!register) throw new MissingRecord()
  const calendar = await calendarOf(records, await records.get('school', register.schoolId), date, date)
  if (isWorkingDay(calendar, date, (await records.get('class', classId)).standard)) {
    throw new Refusal('WORKING_DAY', 'Only a register of a closed day can be voided.', { field: 'date' })
  }
  await records.update('register', register, { voided: true }, { reason })
  return null
})
