import { checkInTeacher, checkOutTeacher, correctStaffDay } from '../../api/attendance/staff-days'
import type { ParsedInputOf } from '../../api/contract'
import { pickBy } from '../../pick-by'
import type { StaffDay } from '../../records/attendance'
import { blankStaffDay, withTap, type Tap } from '../../rules/attendance/staff-days'
import { wallClock, type Day } from '../../rules/days'
import { msg } from '../../text/message'
import { Draft } from '../draft'
import { giveBackDaysWorked } from '../leave-effects'
import { rule, type Occasion } from '../rule'

type TapInput = ParsedInputOf<typeof checkInTeacher>

const clockToleranceMilliseconds = 10 * 60_000

/** When a check-in or check-out happened, and whether its computer's clock can be believed. */
export function momentOfTap(input: TapInput, { school, savedAt, now, queued, clockAheadMilliseconds }: Occasion) {
  const tappedAt = new Date(input.tappedAt ?? savedAt)
  // A direct call happens now, whatever its sender's clock says.
  const { day, time } = wallClock(school.timeZone, queued ? tappedAt : new Date(now))
  const date = input.date ?? day
  const ahead = queued ? clockAheadMilliseconds : tappedAt.getTime() - Date.parse(now)
  const clockOff = Math.abs(ahead) > clockToleranceMilliseconds || day !== date
  return { date, time, tappedAt: tappedAt.toISOString(), clockOff }
}

function dayOf(records: Draft, schoolId: string, userId: string, date: Day): StaffDay {
  const blank = blankStaffDay(schoolId, userId, date)
  return records.find('staffDay', blank.id) ?? blank
}

function withLeaveRestated(records: Draft, day: StaffDay): StaffDay {
  giveBackDaysWorked(records, day, day.date, day.date)
  return day
}

/** Taps sort themselves out in any order. Only a head's later correction outranks resent work. */
const yieldsTo = (later: Partial<StaffDay>) => Boolean(later.correctedBy)

const tapRule = (contract: typeof checkInTeacher, way: Tap['way']) =>
  rule(contract, (input, records, occasion) => {
    const { date, ...moment } = momentOfTap(input, occasion)
    const standing = dayOf(records, occasion.school.id, occasion.author.id, date)
    if (standing.status === 'absent') {
      const message = msg('Your principal has marked you absent on this day. Ask them to correct it.')
      records.leftovers.push({ part: 'status', kind: 'notice', code: 'MARKED_ABSENT', message, input })
    }
    if (occasion.resent?.skipped.includes(way)) return standing
    const tap = { way, ...moment, arrivedAt: occasion.now }
    const tapped = withTap(standing, tap)
    // Only a correction keeps it from replacing another tap, so it must stay out though it is resent before that.
    const uncorrected = { ...standing, correctedBy: null }
    if (
      !occasion.resent &&
      tapped === standing &&
      standing[`${way}TappedAt`] &&
      withTap(uncorrected, tap) !== uncorrected
    )
      records.skipped.push(way)
    // An older correction that is resent after it may yet blank the time that it gave way to.
    if (tapped === standing) return records.write('staffDay', standing, { stated: { [`${way}Time`]: moment.time } })
    const changes = pickBy(tapped, (value, field) => value !== standing[field as keyof StaffDay])
    return withLeaveRestated(records, records.edit('staffDay', standing, changes, { yieldsTo }))
  })

export const checkIn = tapRule(checkInTeacher, 'in')
export const checkOut = tapRule(checkOutTeacher, 'out')

export const correctDay = rule(correctStaffDay, ({ schoolId, userId, date, ...given }, records, { author }) => {
  const standing = dayOf(records, schoolId, userId, date)
  const blanked = given.status === 'not-recorded' && { inTime: null, outTime: null }
  const wanted = { ...given, ...blanked, correctedBy: author.id }
  // A time that resent work blanks was filled again by the next tap.
  const laterTaps = records.laterValues('staffDay', standing.id).filter((later) => !yieldsTo(later))
  for (const field of ['inTime', 'outTime'] as const)
    if (wanted[field] === null) wanted[field] = laterTaps.flatMap((tap) => tap[field] ?? []).sort()[0] ?? null
  return withLeaveRestated(records, records.edit('staffDay', standing, wanted, { reason: given.reason, yieldsTo }))
})
