import { sql } from 'kysely'
import { firstLookScope, pull, type Cursor } from '@shared/api/sync'
import { groupBy } from '@shared/grouping'
import type { Entity } from '@shared/records/tables'
import { startOfLastMonth } from '@shared/rules/days'
import { sha256 } from '../../auth/tokens'
import { logNumberOf, sharedLog } from '../../calls/change-log'
import { handle, type Call } from '../../calls/handlers'
import { isOneOf, workingSets, type View } from '../../calls/working-sets'
import type { Fields } from '../../db/tables'
import { todayAt } from '../../school/calendar'
import { ownClassIds } from '../../school/class-rights'
import { noteContact } from '../../school/contact'
import { firstLookIds } from './first-look'

/** Past this many changes, sending everything again is cheaper than naming each record. */
const mostChangesNamed = 3000

/** The ids of each kind of record changed between two cursors, or undefined when everything must be sent. */
async function changedIds(schoolId: string, from: Cursor | null | undefined, to: Cursor, { db, records }: Call) {
  if (from?.epoch !== to.epoch || from.scope !== to.scope) return undefined
  const counts = [to.school - from.school, to.shared - from.shared]
  if (counts.some((count) => count < 0 || count > mostChangesNamed)) return undefined
  const after = (logId: string, logNumber: number) =>
    db
      .selectFrom('change')
      .select(['entity', 'recordId'])
      .where('logId', '=', logId)
      .where('logNumber', '>', logNumber)
      .execute()
  const changes = [...(await after(schoolId, from.school)), ...(await after(sharedLog, from.shared))]

  const ids = new Map<Entity, string[]>()
  for (const [entity, rows] of groupBy(changes, (change) => change.entity)) {
    ids.set(
      entity,
      rows.map(({ recordId }) => recordId),
    )
  }
  for (const [entity, { follows = [] }] of workingSets) {
    for (const { entity: leader, by } of follows) {
      const leaders: Fields[] = await records.findMany(leader, ids.get(leader) ?? [])
      if (leaders.length > 0) ids.set(entity, [...(ids.get(entity) ?? []), ...leaders.map((row) => String(row[by]))])
    }
  }
  return ids
}

handle(pull, async ({ schoolId, cursor: from, firstLook }, call) => {
  const { server, db, records, caller, now } = call
  // The counters are read first, so a write that lands meanwhile is sent twice rather than never.
  const counters = { school: await logNumberOf(db, schoolId), shared: await logNumberOf(db, sharedLog) }
  const school = await records.get('school', schoolId)
  const today = todayAt(school, now)
  const since = startOfLastMonth(today)
  const own = await ownClassIds(call, since, today)
  const places = [school.districtId, school.blockId, school.clusterId]
  const rights = [caller.role, caller.accessControlList, own, since, places, [...workingSets.keys()]]
  const firstIds = firstLook && !from && (await firstLookIds(records, schoolId, own, since))
  const scope = firstIds ? firstLookScope : sha256(JSON.stringify(rights))
  const cursor = { epoch: server.identity.epoch, ...counters, scope }
  const ids = await changedIds(schoolId, from, cursor, call)

  const answer = { cursor, whole: !ids, time: now.toISOString() }
  const found: Record<string, { id: string }[]> = {}
  const removed: Record<string, string[]> = {}
  for (const [entity, { load }] of workingSets) {
    const wanted = firstIds ? firstIds(entity) : ids && [...new Set(ids.get(entity))]
    if (wanted?.length === 0) continue
    const changed: View['changed'] = (column) => (wanted ? isOneOf(column, wanted) : sql`1 = 1`)
    const rows = [...(await load({ db, records, caller, school, today, since, ownClassIds: own, changed }))]
    const kept = new Set(rows.map(({ id }) => id))
    found[entity] = rows
    if (ids && wanted) removed[entity] = wanted.filter((id) => !kept.has(id))
  }
  if (caller.role === 'Teacher' || caller.role === 'Principal') await noteContact(db, schoolId, now)
  return { ...answer, records: found, removed }
})
