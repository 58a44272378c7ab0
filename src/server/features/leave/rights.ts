import { sql, type Expression, type SqlBool } from 'kysely'
import type { Leave } from '@shared/records/leave'
import type { School } from '@shared/records/school'
import { mayDecideLeave } from '@shared/rules/leave'
import { enrolmentOn } from '@shared/rules/roster'
import type { Call } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { isOneOf } from '../../calls/working-sets'
import { daySaved, hasClass } from '../../school/class-rights'
import { enrolmentsOf } from '../../school/pupils'

/** A pupil's leave is for those who have the pupil's class, now or when it begins. */
export async function mayDecide(
  leave: Pick<Leave, 'userId' | 'studentId' | 'firstDay'>,
  school: School,
  call: Call,
): Promise<boolean> {
  const { records, caller } = call
  if (leave.userId) return mayDecideLeave(caller, await records.get('user', leave.userId))
  const enrolments = await enrolmentsOf(records, leave.studentId!)
  for (const day of [daySaved(call, school), leave.firstDay]) {
    const enrolment = enrolmentOn(enrolments, day)
    if (enrolment && (await hasClass(call, await records.get('class', enrolment.classId), day))) return true
  }
  return false
}

/** A teacher sees their own leave and their pupils'. */
export function visibleLeave(callerId: string, ownClassIds: readonly string[] | undefined): Expression<SqlBool> {
  if (!ownClassIds) return sql`1 = 1`
  const pupils = sql`select "studentId" from enrolment where ${isOneOf('enrolment.classId', ownClassIds)}`
  return sql`("leaveApplication"."userId" = ${callerId} or "leaveApplication"."studentId" in (${pupils}))`
}

export async function hasOfficer({ db }: Records, school: School): Promise<boolean> {
  const placeIds = [school.stateId, school.districtId, school.blockId, school.clusterId].flatMap((id) => id ?? [])
  const officers = db.selectFrom('officerPlace').innerJoin('user', 'user.id', 'officerPlace.userId').select('user.id')
  return Boolean(await officers.where('placeId', 'in', placeIds).where('active', '=', true).executeTakeFirst())
}
