import { DatabaseSync } from '@photostructure/sqlite'
import type { OutboxEntry, OutboxStore } from '@client/outbox-store'

const formatVersion = 1

/** The desktop's outbox is SQLite in main, since Chromium may wipe IndexedDB. `mostPages` imitates a full disk. */
export function openOutbox(file: string, { mostPages = 0 } = {}): OutboxStore & { close(): void } {
  const db = new DatabaseSync(file)
  const { user_version: found } = db.prepare('pragma user_version').get() as { user_version: number }
  if (found > formatVersion) throw new Error('The waiting work was saved by a newer Shala Desk. Update this one.')
  db.exec('pragma journal_mode = wal; pragma synchronous = full')
  if (mostPages) db.exec(`pragma max_page_count = ${mostPages}`)
  if (found === 0) {
    db.exec(`begin;
      create table command (position integer primary key autoincrement, id text not null unique, state text not null, entry text not null);
      create index command_state on command (state, position);
      pragma user_version = ${formatVersion}; commit`)
  }
  const select = db.prepare('select entry from command where state = ? order by position')
  const remove = db.prepare('delete from command where id = ?')
  const upsert = db.prepare(`insert into command (id, state, entry) values (?, ?, ?)
    on conflict (id) do update set state = excluded.state, entry = excluded.entry`)

  async function atomically(work: () => void) {
    db.exec('begin immediate')
    try {
      work()
      db.exec('commit')
    } finally {
      if (db.isTransaction) db.exec('rollback')
    }
  }

  return {
    list: async (state) =>
      (select.all(state) as { entry: string }[]).map(({ entry }) => JSON.parse(entry) as OutboxEntry),
    put: (entries) =>
      atomically(() => entries.forEach((entry) => upsert.run(entry.id, entry.state, JSON.stringify(entry)))),
    remove: (ids) => atomically(() => ids.forEach((id) => remove.run(id))),
    close: () => db.close(),
  }
}
