import { isDeepStrictEqual } from 'node:util'
import { chunksOf, groupBy } from '@shared/grouping'
import { pickBy } from '@shared/pick-by'
import type { Db } from '../db/database'
import type { Change, Fields } from '../db/tables'
import type { Server } from '../server'

export const sharedLog = 'shared'

export type NotedChange = Pick<Change, 'logId' | 'entity' | 'recordId' | 'action' | 'before' | 'after' | 'reason'>

export interface Actor {
  readonly userId: string | null
  readonly deviceId: string | null
}

/** Secrets, parked input and derived values stay out of the log. */
const unloggedFields = new Set(['id', 'key', 'input', 'conflict', 'searchKey', 'particulars'])

export const loggedFields = (row: Fields): Fields =>
  pickBy(row, (value, field) => value !== null && !unloggedFields.has(field))

const isMap = (value: unknown): value is Fields => typeof value === 'object' && value !== null && !Array.isArray(value)

/** The fields that differ, before and after. Of a map, such as a register's marks, only the entries that differ. */
export function difference(row: Fields, changes: Fields): { before: Fields; after: Fields } {
  const before: Fields = {}
  const after: Fields = {}
  for (const [field, value] of Object.entries(changes)) {
    const old = row[field] ?? null
    if (unloggedFields.has(field) || isDeepStrictEqual(old, value)) continue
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

/** Moves a log's counter on and returns it. The row stays locked until commit, so numbers commit in order. */
export async function advance(db: Db, logId: string, by: number): Promise<number> {
  const { logNumber } = await db
    .insertInto('counter')
    .values({ logId, logNumber: by })
    .onConflict((clash) =>
      clash.column('logId').doUpdateSet((column) => ({ logNumber: column('counter.logNumber', '+', by) })),
    )
    .returning('logNumber')
    .executeTakeFirstOrThrow()
  return logNumber
}

export async function logNumberOf(db: Db, logId: string): Promise<number> {
  const row = await db.selectFrom('counter').select('logNumber').where('logId', '=', logId).executeTakeFirst()
  return row?.logNumber ?? 0
}

export async function appendChanges(
  server: Server,
  db: Db,
  changes: readonly NotedChange[],
  actor: Actor,
  originalStamp?: string,
): Promise<void> {
  const at = server.now().toISOString()
  for (const [logId, noted] of groupBy(changes, (change) => change.logId)) {
    const first = (await advance(db, logId, noted.length)) - noted.length + 1
    const rows = noted.map((change, offset) => {
      const stamp = originalStamp ?? stampOf(server.identity.generation, first + offset)
      return Object.assign({ logNumber: first + offset, stamp, at }, change, actor)
    })
    for (const chunk of chunksOf(rows, 200)) await db.insertInto('change').values(chunk).execute()
  }
}

/** After a restore, older work may arrive later. It must see that this command spoke, even where nothing changed. */
export const mayBeOvertaken = (server: Server, delivery: object | undefined): boolean =>
  delivery !== undefined && server.identity.generation > 0
