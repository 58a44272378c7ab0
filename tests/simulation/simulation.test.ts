import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { applyPull } from '@renderer/data/kept-records'
import { addSchool } from '../support/api'
import { newDevice } from '../support/device'
import { serverForFile } from '../support/server'
import { runSchedule } from './schedule'

const first = Number(process.env.SHALA_FIRST_SCHEDULE ?? 1)
const count = Number(process.env.SHALA_SCHEDULES ?? 40)

const world = await serverForFile()
const { schoolId, class5, dev, teacher, principal } = await addSchool(world.admin)
await world.server.db.updateTable('enrolment').set({ classId: class5.id }).where('studentId', '=', dev.id).execute()
const people = []
for (const user of [teacher, teacher, principal]) {
  const { stored } = await newDevice(world).signIn(user)
  people.push({ user, stored, kept: applyPull(undefined, await user.call('sync/pull', { schoolId })) })
}
const { dataDir } = world.options
const template = join(dataDir, 'template')
await sql`vacuum into ${template}`.execute(world.server.db)
await world.stop()
const setting = { template, dataDir, people, school: { schoolId, classId: class5.id } }

test(`in ${count} schedules of work and faults, every command ends applied once or in Needs attention`, async () => {
  const failures = []
  for (let seed = first; seed < first + count && failures.length < 5; seed++) {
    await runSchedule(seed, setting).catch((error) =>
      failures.push({ seed, message: error.message, differs: JSON.stringify([error.actual, error.expected]) }),
    )
  }
  expect(failures).toEqual([])
}, 0)

test('the simulation notices a server that does not check its receipts', async () => {
  const broken = async () => {
    for (let seed = 1; seed <= 10; seed++) await runSchedule(seed, setting, { forgetReceipts: true })
  }
  await expect(broken()).rejects.toThrow('a saved command')
})
