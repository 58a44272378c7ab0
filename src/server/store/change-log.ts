import { isDeepStrictEqual } from 'node:util'
import { chunksOf, groupBy } from '@shared/grouping'
import { pickBy } from '@shared/pick-by'
import { entities, kindOf, type Entity } from '@shared/records/all'
import { fieldsWhere } from '@shared/records/kind'
import type { Posting } from '@shared/records/users'
import { ownReasons } from '@shared/rules/change-reasons'
import { isOneOf } from './paging'
import { repeated } from './repeated'
import type { Change, Db, Fields } from './tables'

export const sharedLog = 'shared'

export interface NotedChange extends Pick<
  Change,
  'logId' | 'entity' | 'recordId' | 'action' | 'before' | 'after' | 'reason'
> {
  /** Fields whose earlier values must be forgotten too. */
  readonly erases?: readonly string[]
}

export interface Actor {
  readonly userId: string | null
  readonly deviceId: string | null
}

const loggedNames = new Map(
  entities.map((entity) => [
    entity,
    new Set(
      fieldsWhere(kindOf(entity), (field) => field.class !== 'secret' && !field.derived).filter(
        (name) => name !== 'id',
      ),
    ),
  ]),
)

/** Secrets and derived values stay out of the log. */
export function loggedFields(entity: Entity, values: Fields, { blanks = false } = {}): Fields {
  const logged = loggedNames.get(entity)!
  return pickBy(values, (value, field) => (blanks || value !== null) && logged.has(field))
}

export const isMap = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The fields that differ, before and after. Of a map, such as a register's marks, only the entries that differ. */
export function difference(row: Fields, changes: Fields): { before: Fields; after: Fields } {
  const before: Fields = {}
  const after: Fields = {}
  for (const [field, value] of Object.entries(changes)) {
    const old = row[field] ?? null
    if (old === value || isDeepStrictEqual(old, value)) continue
    if (isMap(old) && isMap(value)) {
      const removed = Object.fromEntries(Object.keys(old).map((key) => [key, null]))
      const entries = difference(old, { ...removed, ...value })
      before[field] = entries.before
      after[field] = entries.after
    } else {
      before[field] = old
      after[field] = value
    }
  }
  return { before, after }
}

export function restate(after: Fields, given: Fields): void {
  for (const [field, value] of Object.entries(given)) {
    const changed = after[field]
    if (!isMap(value) || Object.keys(value).length > 0)
      after[field] = isMap(changed) && isMap(value) ? { ...changed, ...value } : value
  }
}

/** Sorts as text: by restore, then by log number. */
export const stampOf = (generation: number, logNumber: number): string =>
  `${String(generation).padStart(11, '0')}.${String(logNumber).padStart(10, '0')}`

const advanceCounter = repeated((db, logId: string, by: number) =>
  db
    .insertInto('counter')
    .values({ logId, logNumber: by })
    .onConflict((clash) =>
      clash.column('logId').doUpdateSet((column) => ({ logNumber: column('counter.logNumber', '+', by) })),
    )
    .returning('logNumber'),
)

/** Moves a log's counter on and returns it. The row stays locked until commit, so numbers commit in order. */
export const advance = async (db: Db, logId: string, by: number): Promise<number> =>
  (await advanceCounter(db, logId, by))[0]!.logNumber

const counterOf = repeated((db, logId: string) =>
  db.selectFrom('counter').select('logNumber').where('logId', '=', logId),
)

export const logNumberOf = async (db: Db, logId: string): Promise<number> =>
  (await counterOf(db, logId))[0]?.logNumber ?? 0

/** A user's changes also go in the log of each school where they work, or did until these changes. */
async function copiesForSchools(db: Db, changes: readonly NotedChange[], at: string): Promise<NotedChange[]> {
  const ofUsers = changes.filter(({ entity }) => entity === 'user')
  if (ofUsers.length === 0) return []
  const touched = new Set(changes.filter(({ entity }) => entity === 'posting').map(({ recordId }) => recordId))
  const postings: Pick<Posting, 'userId' | 'schoolId'>[] = changes.flatMap(({ entity, action, before }) =>
    entity === 'posting' && action === 'remove' ? (before as Posting) : [],
  )
  for (const ids of chunksOf([...new Set(ofUsers.map(({ recordId }) => recordId))], 5000)) {
    const found = await db.selectFrom('posting').selectAll().where('userId', 'in', ids).execute()
    postings.push(...found.filter(({ id, lastDay }) => touched.has(id) || (lastDay ?? at) >= at.slice(0, 10)))
  }
  const byUser = groupBy(postings, ({ userId }) => userId)
  return ofUsers.flatMap((change) =>
    [...new Set(byUser.get(change.recordId)?.map(({ schoolId }) => schoolId))].map((logId) => ({ ...change, logId })),
  )
}

export interface Entry extends Actor {
  readonly at: string
  /** The restore that the server is on. */
  readonly generation: number
  /** Work resent after a restore keeps its first place in the order. */
  readonly originalStamp?: string
}

export async function appendChanges(
  db: Db,
  changes: readonly NotedChange[],
  { generation, originalStamp, ...who }: Entry,
): Promise<void> {
  const all = [...changes, ...(await copiesForSchools(db, changes, who.at))]
  for (const [logId, noted] of groupBy(all, (change) => change.logId)) {
    let logNumber = (await advance(db, logId, noted.length)) - noted.length
    const rowOf = ({ entity, recordId, action, before, after, reason }: NotedChange) => {
      logNumber++
      const stamp = originalStamp ?? stampOf(generation, logNumber)
      return Object.assign({ logId, logNumber, stamp, entity, recordId, action, before, after, reason }, who)
    }
    for (const chunk of chunksOf(noted, 200)) await db.insertInto('change').values(chunk.map(rowOf)).execute()
  }
}

/** One record's history. An id is unique only within its kind, so both are needed. */
export const changesTo = (db: Db, entity: Entity, ids: readonly string[]) =>
  db.selectFrom('change').where('entity', '=', entity).where(isOneOf('recordId', ids))

/** Whether a record was lost in a restore, and came back from the district. */
export const wasTakenBack = async (db: Db, entity: Entity, id: string): Promise<boolean> =>
  (
    await changesTo(db, entity, [id])
      .select('logNumber')
      .where('action', '=', 'add')
      .where('reason', '=', ownReasons.takenBack)
      .execute()
  ).length > 0
