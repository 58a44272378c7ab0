import {
  correctStaffDay,
  fetchAllTeacher,
  fetchAttendanceByDatetimeForTeacher,
  voidStaffDay,
} from '@shared/api/attendance/staff-days'
import { checkIn, checkOut, correctDay, momentOfTap } from '@shared/commands/attendance/staff-days'
import { isSilentOn } from '@shared/rules/attendance/register-state'
import { blankStaffDay, staffLineReader } from '@shared/rules/attendance/staff-days'
import { daysBetween, type Day } from '@shared/rules/days'
import { isWorkingDay } from '@shared/rules/schools/calendar'
import { ownReasons } from '@shared/rules/change-reasons'
import { msg } from '@shared/text/message'
import type { Call } from '../../calls/call'
import { handle } from '../../calls/handlers'
import { longestWaitDays, occasionOf, perform } from '../../calls/perform'
import { staffBookOf, staffDaysBetween } from '../../domain/attendance/staff-book'
import { calendarOf, todayAt } from '../../domain/schools/calendar'
import { checkHasCome, checkLength, closedDay } from '../../domain/schools/days'
import { isPostedOn } from '../../domain/users/staff'
import { Refusal } from '../../refusal'
import { pageOfRows } from '../../store/page-of-rows'
import { heardAtOf } from './overview'

async function checkDay(userId: string, date: Day, call: Call) {
  const [{ records, now }, school] = [call, await call.school()]
  checkHasCome(date, school, now)
  if (!(await isPostedOn(records, userId, school, date))) {
    throw new Refusal('NOT_ON_STAFF', msg('This person was not on the staff of this school on that day.'), {
      field: 'date',
    })
  }
  // After a restore, a closure may be resent before the work that it followed.
  if (call.delivery?.original?.vouched) return
  const standing = await records.find('staffDay', blankStaffDay(school.id, userId, date).id)
  if (!standing && !isWorkingDay(await calendarOf(records, school, date, date), date, 'staff')) throw closedDay()
}

const handleTap = (tap: typeof checkIn) =>
  handle(tap.contracts, async (input, call) => {
    const occasion = await occasionOf(call)
    const { date } = momentOfTap(input, occasion)
    if (daysBetween(date, todayAt(occasion.school, call.now)) > (occasion.queued ? longestWaitDays : 0)) {
      throw new Refusal('PAST_DAY', msg('That day is over. Ask your principal to enter it.'), { field: 'date' })
    }
    await checkDay(call.caller.id, date, call)
    return perform(tap, input, call)
  })

export const staffDayCalls = [
  handleTap(checkIn),
  handleTap(checkOut),

  handle(correctStaffDay, async (input, call) => {
    await checkDay(input.userId, input.date, call)
    const corrected = await perform(correctDay, input, call)
    if (corrected.inTime && corrected.outTime && corrected.outTime < corrected.inTime) {
      throw new Refusal('ENDS_BEFORE_START', msg('The end is before the start.'), { field: 'outTime' })
    }
    return corrected
  }),

  handle(voidStaffDay, async ({ id }, call) => {
    const day = await call.records.get('staffDay', id)
    if (day.date <= todayAt(await call.school(), call.now) && !day.clockOff)
      throw new Refusal('RIGHTLY_DATED', msg('No clock was wrong on this day. Correct it instead.'), { status: 409 })
    await call.records.remove('staffDay', day, { reason: ownReasons.computersClock })
    return null
  }),

  handle(fetchAttendanceByDatetimeForTeacher, async ({ schoolId, userId, from, to }, { records, sight }) => {
    checkLength(from, to, 366)
    const days = staffDaysBetween(records, schoolId, from, to)
      .where((await sight()).rows('staffDay'))
      .orderBy('date')
    return (userId ? days.where('userId', '=', userId) : days).execute()
  }),

  handle(fetchAllTeacher, async ({ schoolId, date: asked, ...list }, { records, now }) => {
    const school = await records.get('school', schoolId)
    const date = asked ?? todayAt(school, now)
    const book = await staffBookOf(records, school, date, date)
    const silent = isSilentOn(date, await heardAtOf(records, schoolId), school.timeZone)
    const lineOf = staffLineReader(book)
    const rows = book.staff
      .filter(({ id, active }) => active || lineOf(id, date).record)
      .map(({ id, name, role }) => {
        const { status, record = null } = lineOf(id, date)
        return { id, name, role, record, status: status === 'not-recorded' && silent ? ('not-heard' as const) : status }
      })
    return pageOfRows(rows, list, ({ name }) => name)
  }),
]
