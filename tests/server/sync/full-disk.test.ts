// SQLite's page limit gives the very error that a full disk does.
import { sql } from 'kysely'
import { expect, inject, test } from 'vitest'
import { openOutbox } from '@main/outbox-file'
import { addSchool } from '../../support/api'
import { newDevice } from '../../support/device'
import { serverForFile } from '../../support/server'

const world = await serverForFile()
const { schoolId, teacher, class5 } = await addSchool(world.admin)
const pupil = () => ({
  id: crypto.randomUUID(),
  create: true,
  classId: class5.id,
  name: crypto.randomUUID(),
  address: 'x'.repeat(500),
})
const pupilCount = async () => (await world.admin.call('student/fetchAllStudents', { schoolId })).total

test("when the PC's disk is full it says so, and everything called saved is in the outbox", async () => {
  const pc = await newDevice(world, { outbox: openOutbox(':memory:', { mostPages: 10 }) }).signIn(teacher)
  const answers = []
  for (let count = 0; count < 30; count++)
    answers.push(await pc.client.queue('student/addEditStudent', pupil(), schoolId))
  expect(answers.at(-1)).toMatchObject({ success: false, message: expect.stringContaining('disk may be full') })
  expect((await pc.client.status()).waiting).toBe(answers.filter(({ success }) => success).length)
})

test.skipIf(inject('postgresUrl'))(
  "when the server's disk is full it says so, and work waits until there is room",
  async () => {
    const pc = await newDevice(world).signIn(teacher)
    const before = await pupilCount()
    for (let count = 0; count < 30; count++) await pc.save('student/addEditStudent', pupil(), schoolId)
    world.server.logger.level = 'silent'
    await sql`pragma max_page_count = 1`.execute(world.server.db)
    for (let round = 0; round < 7; round++) await pc.sync()
    const refused = await world.admin.attempt('activationKey/generateActivationKey', { count: 1000, seats: 1 })
    expect(refused).toMatchObject({ status: 507, message: "The server's disk is full. Nothing was saved." })
    expect((await pc.client.listWork({})).map(({ state }) => state)).toContain('waiting')

    await sql`pragma max_page_count = 1000000`.execute(world.server.db)
    await pc.sync()
    expect([await pupilCount(), await pc.client.listWork({})]).toEqual([before + 30, []])
  },
)
