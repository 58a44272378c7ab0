import type { Posting } from '@shared/records/staff'
import { dayIn } from '@shared/rules/days'
import type { Call } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { isOneOf } from '../../calls/working-sets'
import { todayAt } from '../../school/calendar'
import { endSpan, post } from '../../school/staff'

/** The users' postings that have not ended. */
export async function presentPostings(records: Records, userIds: readonly string[], now: Date): Promise<Posting[]> {
  const rows = await records
    .select('posting')
    .innerJoin('school', 'school.id', 'posting.schoolId')
    .selectAll('posting')
    .select('school.timeZone')
    .where(isOneOf('posting.userId', userIds))
    .execute()
  return rows.flatMap(({ timeZone, ...posting }) =>
    posting.lastDay && posting.lastDay < dayIn(timeZone, now) ? [] : [posting],
  )
}

/** Posts the user to these schools from today, and ends their other postings within the caller's scope. */
export async function setSchools(userId: string, schoolIds: readonly string[], { records, now }: Call): Promise<void> {
  const present = await presentPostings(records, [userId], now)
  for (const posting of present)
    if (!schoolIds.includes(posting.schoolId)) await endSpan('posting', posting, records, now)
  for (const school of await records.findMany('school', schoolIds)) {
    if (!present.some(({ schoolId }) => schoolId === school.id))
      await post(records, userId, school.id, todayAt(school, now))
  }
}
