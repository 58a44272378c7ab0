import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { rootsThatKeepNothing } from '@machine/drives'
import { freezerOnWindows, fileSystemOf } from '@machine/freezing'
import { writeBackup } from '@server/domain/backups/backup'
import { restoreBackup } from '@server/domain/backups/restore'
import { keepUp } from '@server/domain/upkeep'
import { addSchool, adminEmail, password } from '../../support/api'
import { newDevice } from '../../support/device'
import { folderForTest, newDatabaseUrl, serverForTest, today } from '../../support/server'

async function schoolWithTwoPcs(more = {}) {
  const world = await serverForTest(more)
  const school = await addSchool(world.admin)
  const address = { url: world.url, clock: world.clock }
  const pcs = [await newDevice(address).signIn(school.teacher), await newDevice(address).signIn(school.principal)]
  async function mark(pc, { id }, status) {
    const marks = [{ studentId: id, status }]
    await pc.save(
      'attendance/checkInStudentByTeacher',
      { classId: school.class5.id, date: today, marks },
      school.schoolId,
    )
    await pc.sync()
  }
  const marksAt = async ({ admin }) =>
    (
      await admin.call('attendance/fetchStudentToMarkAttendance', { classId: school.class5.id, date: today })
    ).students.map(({ status }) => status)
  return { world, ...school, address, pcs, mark, marksAt }
}

test('when one backup is restored on new PC after new PC, the latest mark wins with no clock to say so', async () => {
  const {
    world,
    asha,
    bala,
    address,
    pcs: [early, late],
    mark,
    marksAt,
  } = await schoolWithTwoPcs()
  const file = join(folderForTest(), 'backup')
  await writeBackup(world.options, file)
  async function newPc() {
    const location = { dataDir: folderForTest(), databaseUrl: await newDatabaseUrl() }
    await restoreBackup(location, file, password, new Date('2010-01-01'))
    const restored = await serverForTest(location)
    address.url = restored.url
    return restored
  }
  await newPc()
  for (const status of ['late', 'present', 'absent']) await mark(early, bala, status)
  await mark(early, asha, 'absent')
  const second = await newPc()
  await mark(late, asha, 'half-day')
  for (const pc of [early, late]) await pc.sync()
  expect([await marksAt(second), (await second.admin.call('safety/fetchSafety')).wentBack]).toEqual([
    ['half-day', 'absent', null],
    null,
  ])
  const third = await newPc()
  for (const pc of [late, early]) await pc.sync()
  expect(await marksAt(third)).toEqual(['half-day', 'absent', null])
})

test('records that a frozen disk takes back are noticed, by a PC or by the pen drive, and the work is resent', async () => {
  const {
    world,
    asha,
    bala,
    chitra,
    pcs: [early, late],
    mark,
    marksAt,
  } = await schoolWithTwoPcs({ databaseUrl: undefined })
  const [{ dataDir }, frozen, penDrive] = [world.options, folderForTest(), folderForTest()]
  await world.admin.call('backup/setPolicy', { secondFolder: penDrive })
  await mark(early, chitra, 'absent')
  async function restart(change) {
    await world.stop()
    change()
    await world.start()
    await world.api.get('health').catch(() => {})
    await Promise.all(world.server.background)
  }
  const thaw = () => {
    rmSync(dataDir, { recursive: true })
    cpSync(frozen, dataDir, { recursive: true })
  }
  const loss = async () => (await world.admin.call('safety/fetchSafety')).wentBack
  await restart(() => cpSync(dataDir, frozen, { recursive: true }))
  for (const pupil of [chitra, bala, asha]) await mark(early, pupil, 'late')
  expect(await loss()).toBeNull()

  for (const _morning of [1, 2]) {
    await restart(thaw)
    await mark(late, asha, 'half-day')
    await early.sync()
    expect([await marksAt(world), await loss()]).toMatchObject([['half-day', 'late', 'late'], { laterBackupAt: null }])
  }
  await world.admin.call('safety/acknowledgeLoss')
  await restart(() => cpSync(dataDir, frozen, { recursive: true }))
  await world.admin.call('student/addEditStudent', { id: asha.id, mother: 'Rekha' })
  await keepUp(world.server)
  expect(await loss()).toBeNull()
  await restart(thaw)
  expect(await loss()).toMatchObject({ laterBackupAt: world.clock.now.toISOString() })
})

test('a PC that forgets at each restart is told so, and so is the head, until it has been unfrozen a while', async () => {
  const world = await serverForTest()
  const { teacher } = await addSchool(world.admin)
  const { stored } = await newDevice(world).signIn(teacher)
  async function switchOn(disk) {
    const { client } = newDevice(world, {
      storage: { get: (key) => disk.get(key), set: (key, value) => disk.set(key, value) },
    })
    await client.syncNow()
    return (await client.status()).forgets
  }
  const named = async () => (await (await world.api.signIn(adminEmail)).call('safety/fetchSafety')).forgetful
  expect([await switchOn(stored), await switchOn(stored), await switchOn(new Map(stored))]).toEqual([
    false,
    false,
    false,
  ])
  expect([await switchOn(new Map(stored)), await named()]).toEqual([true, ['Tara Naik']])
  const unfrozen = []
  for (let start = 0; start < 4; start++) unfrozen.push(await switchOn(stored))
  expect([unfrozen, await named()]).toEqual([[true, true, true, false], []])
})

test('a folder is frozen by what Windows reports of its drive, or by the file system that it lies on', () => {
  const filtered = [{ drive: 'C:', excluded: ['\\ProgramData\\Shala Desk'] }]
  const folders = ['c:\\programdata\\shala desk\\school', 'C:\\ProgramData\\Shala Desk 2', 'D:\\Shala Desk']
  expect(folders.map((folder) => freezerOnWindows(folder, { filtered }))).toEqual([
    undefined,
    'Unified Write Filter',
    undefined,
  ])
  expect(folders.map((folder) => freezerOnWindows(folder, { filtered: [], deepFrozen: 'C:' }))).toEqual([
    'Deep Freeze',
    'Deep Freeze',
    undefined,
  ])
  const mounts = [
    ['/', 'ext4'],
    ['/', 'overlay'],
    ['/home', 'ext4'],
  ].map(([root, fileSystem]) => ({ root, fileSystem }))
  expect(['/home/head', '/homework'].map((path) => fileSystemOf(path, mounts))).toEqual(['ext4', 'overlay'])
})

test('a drive that is read-only, or only memory, is no place for backups', () => {
  const mounts = [
    ['/tmp', 'tmpfs', false],
    ['/media/cdrom', 'iso9660', true],
    ['/media/pen', 'vfat', false],
    ['/mnt', 'tmpfs', false],
    ['/mnt', 'ext4', false],
  ].map(([root, fileSystem, readOnly]) => ({ root, fileSystem, readOnly }))
  expect(rootsThatKeepNothing(mounts)).toEqual(['/tmp', '/media/cdrom'])
})
