import { sql } from 'kysely'
import { expect, inject, test } from 'vitest'
import { serverForFile } from '../../support/server'

const { server } = await serverForFile()
const write = (db, name, value = '') => db.insertInto('setting').values({ name, content: { value } }).execute()
const kept = async (prefix) =>
  (
    await server.db.selectFrom('setting').select('name').where('name', 'like', `${prefix}%`).orderBy('name').execute()
  ).map(({ name }) => name)
const outcomes = async (writes) => (await Promise.allSettled(writes.map(server.transact))).map(({ status }) => status)

test('of writes that arrive together, one that fails is undone alone', async () => {
  const failing = (db) => write(db, 'a2').then(() => Promise.reject(new Error('refused')))
  const settled = await outcomes([(db) => write(db, 'a1'), failing, (db) => write(db, 'a3')])
  expect(settled).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  expect(await kept('a_')).toEqual(['a1', 'a3'])
})

test.skipIf(inject('postgresUrl'))('when one fills the disk, exactly those answered as saved are kept', async () => {
  await sql`pragma max_page_count = 1`.execute(server.db)
  const names = ['b1', 'b2', 'b3']
  const settled = await outcomes(names.map((name) => (db) => write(db, name, name === 'b2' ? 'x'.repeat(1e6) : '')))
  expect(settled[1]).toBe('rejected')
  expect(await kept('b_')).toEqual(names.filter((_name, at) => settled[at] === 'fulfilled'))
})
