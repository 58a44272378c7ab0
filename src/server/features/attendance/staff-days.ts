import type { ParsedInputOf } from '@shared/api/contract'
import {
  checkInTeacher,
  checkOutTeacher,
  correctStaffDay,
  fetchAllTeacher,
  fetchAttendanceByDatetimeForTeacher,
} from '@shared/api/staff-attendance'
import { givenFields } from '@shared/pick-by'
import type { School } from '@shared/records/school'
import { isWorkingDay } from '@shared/rules/calendar'
import { daysBetween, wallClock, type Day } from '@shared/rules/days'
import { isSilentOn } from '@shared/rules/register-state'
import { blankStaffDay, staffLineReader, withTap, type Tap } from '@shared/rules/staff-days'
import { msg } from '@shared/text'
import { handle, type Call } from '../../calls/handlers'
import { put } from '../../calls/put'
import { workingSet } from '../../calls/working-sets'
import { pageOfRows } from '../../db/page-of-rows'
import { Refusal } from '../../refusal'
import { calendarOf, todayAt } from '../../school/calendar'
import { checkHasCome, checkLength, closedDay } from '../../school/days'
import { schoolMeant } from '../../school/schools-in-view'
import { isPostedOn } from '../../school/staff'
import { staffBookOf, staffDaysBetween } from '../../school/staff-book'
import { heardAtOf } from './overview'

const clockToleranceMilliseconds = 10 * 60_000
const longestWaitDays = 90

async function openDay(school: School, userId: string, date: Day, { records, now }: Call) {
  checkHasCome(date, school, now)
  if (!(await isPostedOn(records, userId, school, date))) {
    throw new Refusal('NOT_ON_STAFF', 'This person was not on the staff of this school on that day.', { field: 'date' })
  }
  const blank = blankStaffDay(school.id, userId, date)
  const standing = await records.find('staffDay', blank.id)
  if (!standing && !isWorkingDay(await calendarOf(records, school, date, date), date, 'staff')) throw closedDay()
  return standing ?? blank
}

async function tap(way: Tap['way'], input: ParsedInputOf<typeof checkInTeacher>, call: Call) {
  const { records, caller, delivery, now } = call
  const school = await schoolMeant(call, input.schoolId)
  const tappedAt = input.tappedAt ? new Date(input.tappedAt) : (delivery?.savedAt ?? now)
  // A direct call happens now, whatever its sender's clock says.
  const clock = wallClock(school.timeZone, delivery ? tappedAt : now)
  const date = input.date ?? clock.day
  if (daysBetween(date, todayAt(school, now)) > (delivery ? longestWaitDays : 0)) {
    throw new Refusal('PAST_DAY', 'That day is over. Ask your principal to enter it.', { field: 'date' })
  }
  const ahead = delivery ? (delivery.clockAheadMilliseconds ?? 0) : tappedAt.getTime() - now.getTime()
  const clockOff = Math.abs(ahead) > clockToleranceMilliseconds || clock.day !== date
  const standing = await openDay(school, caller.id, date, call)
  if (standing.status === 'absent') {
    const message = msg('Your principal has marked you absent on this day. Ask them to correct it.')
    call.leaveOver({ part: 'status', kind: 'notice', code: 'MARKED_ABSENT', message, input })
  }
  const times = { time: clock.time, tappedAt: tappedAt.toISOString(), arrivedAt: now.toISOString() }
  return put(records, 'staffDay', withTap(standing, { way, ...times, clockOff }))
}

handle(checkInTeacher, (input, call) => tap('in', input, call))
handle(checkOutTeacher, (input, call) => tap('out', input, call))

handle(correctStaffDay, async ({ schoolId, userId, date, ...given }, call) => {
  const standing = await openDay(await call.records.get('school', schoolId), userId, date, call)
  const corrected = { ...standing, ...givenFields(given), correctedBy: call.caller.id }
  if (corrected.inTime && corrected.outTime && corrected.outTime < corrected.inTime) {
    throw new Refusal('ENDS_BEFORE_START', 'The end is before the start.', { field: 'outTime' })
  }
  return put(call.records, 'staffDay', corrected, given.reason)
})

handle(fetchAttendanceByDatetimeForTeacher, async ({ schoolId, userId, from, to }, { records, caller }) => {
  checkLength(from, to, 366)
  let days = staffDaysBetween(records, schoolId, from, to).orderBy('date')
  if (userId) days = days.where('userId', '=', userId)
  return (caller.role === 'Teacher' ? days.where('userId', '=', caller.id) : days).execute()
})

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
})

workingSet('staffDay', async ({ records, caller, school, since, today, changed }) => {
  if (!caller.accessControlList.includes('Attendance')) return []
  const days = staffDaysBetween(records, school.id, since, today).where(changed('id'))
  return (caller.role === 'Teacher' ? days.where('userId', '=', caller.id) : days).execute()
})
