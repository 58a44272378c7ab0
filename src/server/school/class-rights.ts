import type { SchoolClass } from '@shared/records/school'
import { hasClassOn } from '@shared/rules/class-rights'
import { addDays, defaultTimeZone, dayIn, type Day } from '@shared/rules/days'
import type { Call } from '../calls/handlers'
import { Refusal } from '../refusal'

type Asker = Pick<Call, 'records' | 'caller'>

export async function hasClass({ records, caller }: Asker, schoolClass: SchoolClass, day: Day): Promise<boolean> {
  if (hasClassOn(day, caller, schoolClass, [])) return true
  const assignments = await records.select('classAssignment').selectAll().where('userId', '=', caller.id).execute()
  return hasClassOn(day, caller, schoolClass, assignments)
}

export const notYourClass = () =>
  new Refusal('NOT_YOUR_CLASS', 'You do not teach or cover this class on that day.', { status: 403 })

export async function requireClass(call: Asker, schoolClass: SchoolClass, day: Day): Promise<void> {
  if (!(await hasClass(call, schoolClass, day))) throw notYourClass()
}

/** The classes that a teacher has on any day of the period. Undefined for those who oversee every class. */
export async function ownClassIds({ records, caller }: Asker, from: Day, to: Day): Promise<string[] | undefined> {
  if (caller.role !== 'Teacher') return undefined
  const led = await records.select('class').select('id').where('classTeacherId', '=', caller.id).execute()
  const assigned = await records
    .select('classAssignment')
    .select('classId as id')
    .where('userId', '=', caller.id)
    .where('firstDay', '<=', to)
    .where((where) => where.or([where('lastDay', 'is', null), where('lastDay', '>=', from)]))
    .execute()
  return [...new Set([...led, ...assigned].map(({ id }) => id))].sort()
}

/** The classes that a teacher has now, when the call names no school whose clock could be asked. */
export async function presentClassIds(call: Asker & Pick<Call, 'now'>): Promise<string[] | undefined> {
  if (call.caller.role !== 'Teacher') return undefined
  const school = await call.records.select('school').select('timeZone').executeTakeFirst()
  const today = dayIn(school?.timeZone ?? defaultTimeZone, call.now)
  return ownClassIds(call, today, today)
}

const longestWaitDays = 90

/** The school day on which work was saved: for delivered work the device's word, if that is believable. */
export function daySaved({ delivery, now }: Pick<Call, 'delivery' | 'now'>, school: { timeZone: string }): Day {
  const today = dayIn(school.timeZone, now)
  const claimed = delivery ? dayIn(school.timeZone, delivery.savedAt) : today
  return claimed <= today && claimed >= addDays(today, -longestWaitDays) ? claimed : today
}
