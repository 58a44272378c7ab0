import type { Attention } from '@shared/records/attention'
import { factId } from '@shared/rules/fact-ids'
import type { Db } from '../db/database'
import type { Server } from '../server'
import type { Delivery, Leftover } from './handlers'

export interface Provenance {
  readonly call: string
  readonly authorId: string
  readonly schoolId: string | null
  readonly delivery: Delivery
}

export const wholeCommand = 'whole'

/** The same on every delivery of a command, so a repeat or a resend makes no second item. */
export const attentionId = (authorId: string, commandId: string, part: string): string =>
  factId('attention', authorId, commandId, part)

export async function keepLeftovers(
  server: Server,
  db: Db,
  { call, authorId, schoolId, delivery }: Provenance,
  leftovers: readonly Leftover[],
): Promise<void> {
  for (const { part, conflict, ...leftover } of leftovers) {
    const item: Attention = {
      ...leftover,
      id: attentionId(authorId, delivery.commandId, part),
      schoolId,
      authorId,
      commandId: delivery.commandId,
      call,
      conflict: conflict ?? null,
      savedAt: delivery.savedAt.toISOString(),
      original: delivery.original ?? null,
      arrivedAt: server.now().toISOString(),
      settledAs: null,
    }
    await db
      .insertInto('attention')
      .values(item)
      .onConflict((clash) => clash.doNothing())
      .execute()
  }
}
