import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { findPostgres } from '../../scripts/programs.mjs'
import { addSchool, adminEmail, apiAt, everyDayOpen } from '../support/api'
import { expect, test } from '../support/fixtures'
import { scratchFolder } from '../support/folders'
import { startPostgres } from '../support/postgres-cluster'
import { serve } from '../support/served'

const shalaDesk = (...args) =>
  promisify(execFile)(process.execPath, ['out/server/cli.cjs', ...args], {
    env: { ...process.env, SHALA_BACKUP_PASSPHRASE: 'open sesame' },
  })

test('two processes start together on one PostgreSQL, and killing one under load loses and doubles nothing', async () => {
  test.skip(!findPostgres(), 'PostgreSQL is not installed')
  const cluster = await startPostgres()
  const [dataDir, database] = [scratchFolder(), ['--database-url', `${cluster.url}/postgres`]]
  const servers = await Promise.all([1, 2].map(() => serve({ dataDir, args: database })))
  try {
    const admin = await servers[0].api.signIn(adminEmail)
    const { schoolId, class5, principal } = await addSchool(admin, { closedWeeks: everyDayOpen })
    const [doomed, survivor] = servers.map(({ url }) => apiAt(url, principal.token))
    const names = Array.from({ length: 60 }, (_, number) => `Load ${number}`)
    const queue = [...names]
    let cutOff = 0
    async function admitFromQueue(first) {
      for (let name; (name = queue.shift());) {
        if (name === 'Load 30') void servers[0].stop('SIGKILL')
        const [input, headers] = [{ classId: class5.id, name }, { 'idempotency-key': randomUUID() }]
        await first.call('student/addEditStudent', input, headers).catch(() => cutOff++)
        // Sent again whether or not the first answer came, as a client that cannot tell would.
        await survivor.call('student/addEditStudent', input, headers)
      }
    }
    await Promise.all([doomed, doomed, doomed, doomed, survivor, survivor].map(admitFromQueue))
    const admitted = async (user) =>
      (await user.call('student/fetchAllStudents', { schoolId, search: 'Load', pageSize: 1000 })).items
        .map(({ name }) => name)
        .sort()
    expect([await admitted(survivor), cutOff > 0]).toEqual([names.sort(), true])

    const [file, elsewhere] = [join(dataDir, 'district.shala-backup'), join(dataDir, 'new/records')]
    await shalaDesk('backup', '--data', dataDir, '--out', file, ...database)
    await expect(shalaDesk('restore', file, '--data', elsewhere, ...database)).rejects.toThrow('being served')
    await expect(shalaDesk('backup', '--data', elsewhere, '--out', file)).rejects.toThrow('There are no records')
    await shalaDesk('restore', file, '--data', elsewhere)
    const { stdout } = await shalaDesk('reset-password', adminEmail, '--data', elsewhere)
    servers.push(await serve({ dataDir: elsewhere }))
    expect(await admitted(await servers[2].api.signIn(principal.email))).toEqual(names)
    expect((await servers[2].api.signIn(adminEmail, stdout.trim().split(' ').at(-1))).session.role).toBe('SuperAdmin')
  } finally {
    for (const served of servers.reverse()) await served.close()
    cluster.stop()
  }
})
