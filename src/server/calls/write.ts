import { everySchool } from '../auth/scope'
import type { Db } from '../db/database'
import type { Server } from '../server'
import { advance, appendChanges, sharedLog, type NotedChange } from './change-log'
import { Records } from './records'

/** Makes writers to the same school take turns, so that a handler's reads hold until it commits. SQLite already does. */
export async function lockLogs(server: Server, db: Db, schoolIds: readonly string[]): Promise<void> {
  if (server.engine === 'sqlite') return
  for (const logId of schoolIds.length > 0 ? [...schoolIds].sort() : [sharedLog]) await advance(db, logId, 0)
}

/** The write path for what the server does on no user's behalf: set-up, seats, sample data, command-line tools. */
export function writeAsServer<Result>(
  server: Server,
  work: (records: Records) => Promise<Result>,
  deviceId: string | null = null,
): Promise<Result> {
  return server.transact(async (db) => {
    await lockLogs(server, db, [])
    const changes: NotedChange[] = []
    const result = await work(new Records({ server, db, scope: everySchool, userId: null, changes }))
    await appendChanges(server, db, changes, { userId: null, deviceId })
    return result
  })
}
