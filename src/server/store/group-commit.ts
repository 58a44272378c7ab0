import { sql } from 'kysely'
import type { Db, Transact } from './tables'

/** A group takes in no more work after this long, so that one slow write does not hold many answers. */
export const longestGroupMilliseconds = 20

interface Job {
  work(db: Db): Promise<unknown>
  resolve(result: unknown): void
  reject(error: unknown): void
}

/** Does the job, or undoes it alone. Returns how to answer it once the group is on disk. */
async function attempt(db: Db, { work, resolve, reject }: Job): Promise<() => void> {
  await sql`savepoint job`.execute(db)
  try {
    const result = await work(db)
    await sql`release savepoint job`.execute(db)
    return () => resolve(result)
  } catch (error) {
    // A full disk rolls back the whole group, savepoint and all.
    await sql`rollback to savepoint job`.execute(db).catch(() => Promise.reject(error))
    await sql`release savepoint job`.execute(db)
    return () => reject(error)
  }
}

/**
 * Transactions for SQLite, which has one writer and waits for the disk at each commit. Those that arrive together
 * share one commit, and none is answered before it.
 */
export function groupCommits(db: Db): Transact {
  const waiting: Job[] = []

  async function commitGroup() {
    const answers: (() => void)[] = []
    // Work asked for from inside this group must see it committed, so it is left for the next.
    const arrived = waiting.length
    let taken = 1
    try {
      await db.transaction().execute(async (held) => {
        const deadline = performance.now() + longestGroupMilliseconds
        answers.push(await attempt(held, waiting[0]!))
        while (taken < arrived && performance.now() < deadline) answers.push(await attempt(held, waiting[taken++]!))
      })
      for (const answer of answers) answer()
    } catch (error) {
      for (const { reject } of waiting.slice(0, taken)) reject(error)
    }
    waiting.splice(0, taken)
    if (waiting.length > 0) setImmediate(commitGroup)
  }

  return <Result>(work: (db: Db) => Promise<Result>) =>
    new Promise<Result>((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) setImmediate(commitGroup)
    })
}
