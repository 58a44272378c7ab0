import type { Entity } from '@shared/records/all'
import type { School } from '@shared/records/schools'
import { addDays, dayIn, daysBetween, type Day } from '@shared/rules/days'
import { ownReasons } from '@shared/rules/change-reasons'
import type { Server } from '../../server'
import { changesTo, type NotedChange } from '../../store/change-log'
import { Records } from '../../store/records'
import { everySchool } from '../../store/scope'
import { untyped, type Db, type Fields } from '../../store/tables'
import { commitChanges, lockLogs } from '../../store/write'

/** The days that are filled in as today, or yesterday, with no one typing them. */
const datedByTheClock: readonly (readonly [Entity, readonly string[]])[] = [
  ['posting', ['firstDay', 'lastDay']],
  ['classAssignment', ['firstDay', 'lastDay']],
  ['enrolment', ['firstDay', 'lastDay']],
  ['student', ['firstAdmittedOn']],
  ['loan', ['issuedOn', 'endedOn']],
]

const reason = ownReasons.serversClock

/** The changes that are dated later than tomorrow, to records that still hold a day which has not come. */
async function madeAhead(db: Db, entity: Entity, fields: readonly string[], now: Date) {
  const tomorrow = new Date(now.getTime() + 86_400_000).toISOString()
  const rows = await untyped(db)
    .selectFrom(entity as string)
    .select('id')
    .where((is) => is.or(fields.map((field) => is(field, '>=', now.toISOString().slice(0, 10)))))
    .execute()
  const ids = rows.map(({ id }) => String(id))
  return ids.length === 0
    ? []
    : changesTo(db, entity, ids).select(['recordId', 'after', 'at']).where('at', '>', tomorrow).execute()
}

function corrections(row: Fields, written: Fields, fields: readonly string[], shown: Day, today: Day): Fields {
  const back = (day: unknown) => addDays(day as Day, daysBetween(shown, today))
  const wrong = fields.filter(
    (field) => row[field] === written[field] && [shown, addDays(shown, -1)].includes(row[field] as Day),
  )
  const right: Fields = Object.fromEntries(wrong.map((field) => [field, back(row[field])]))
  if (right.issuedOn) right.dueOn = back(row.dueOn)
  const { firstDay, lastDay } = { ...row, ...right }
  return lastDay && (lastDay as Day) < (firstDay as Day) ? { ...right, lastDay: firstDay } : right
}

/** Moves to today whatever a clock that was ahead made begin or end. */
export async function putDatesRight(server: Server): Promise<void> {
  const now = server.now()
  for (const [entity, fields] of datedByTheClock) {
    const suspects = await madeAhead(server.db, entity, fields, now)
    if (suspects.length === 0) continue
    await server.transact(async (db) => {
      const changes: NotedChange[] = []
      const records = new Records({ db, scope: everySchool, userId: null, changes })
      for (const { recordId, after, at } of suspects) {
        const row = await records.find(entity, recordId)
        // A new year's classes begin on a day that the head chose.
        if (!row || !after || ['promoted', 'repeated'].includes(String(after.beganAs ?? after.endedAs))) continue
        const { id, timeZone }: School = await records.get('school', String((row as Fields).schoolId))
        await lockLogs(server, db, [id])
        const right = corrections(row, after, fields, dayIn(timeZone, new Date(at)), dayIn(timeZone, now))
        await records.update(entity, row, right, { reason })
      }
      for (const follow of server.wiring.consequences) await follow([...changes], records)
      await commitChanges(server, db, changes, { userId: null, deviceId: null })
    })
  }
}
