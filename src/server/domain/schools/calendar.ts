import { calendarEntry, type AcademicYear, type School } from '@shared/records/schools'
import { dayIn, type Day } from '@shared/rules/days'
import { yearOn, type Calendar } from '@shared/rules/schools/calendar'
import { msg } from '@shared/text/message'
import { Refusal } from '../../refusal'
import { ofOneSchool } from '../../store/owners'
import type { Records } from '../../store/records'
import { repeated } from '../../store/repeated'

export const todayAt = (school: Pick<School, 'timeZone'>, now: Date): Day => dayIn(school.timeZone, now)

type MaybeId = string | null

const entriesReaching = repeated(
  (db, from: Day, to: Day, id: string, stateId: string, districtId: string, blockId: MaybeId, clusterId: MaybeId) =>
    db
      .selectFrom('calendarEntry')
      .select(calendarEntry.row.keyof().options)
      .where(ofOneSchool('calendarEntry', { id, stateId, districtId, blockId, clusterId }))
      .where('lastDay', '>=', from)
      .where('firstDay', '<=', to),
)

export async function calendarOf({ db }: Records, school: School, from: Day, to: Day): Promise<Calendar> {
  const { id, stateId, districtId, blockId, clusterId, closedWeeks } = school
  return { closedWeeks, entries: await entriesReaching(db, from, to, id, stateId, districtId, blockId, clusterId) }
}

export const yearsOf = async (records: Records, schoolId: string): Promise<AcademicYear[]> =>
  (await records.where('academicYear', { schoolId })).sort((one, other) => one.startsOn.localeCompare(other.startsOn))

export async function currentYear(records: Records, school: School, now: Date): Promise<AcademicYear> {
  const year = yearOn(await yearsOf(records, school.id), todayAt(school, now))
  if (!year) throw new Refusal('NO_YEAR', msg('This school has no academic year yet.'))
  return year
}

export function checkPeriod(from: Day, to: Day, field = 'to'): void {
  if (to < from) throw new Refusal('ENDS_BEFORE_START', msg('The last day is before the first day.'), { field })
}
