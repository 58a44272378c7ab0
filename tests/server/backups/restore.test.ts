import { randomBytes, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeBackup } from '@server/domain/backups/backup'
import { mergeSchool } from '@server/domain/backups/merge'
import { withBackup } from '@server/domain/backups/opened-backup'
import { restoreBackup } from '@server/domain/backups/restore'
import { addSchool, adminEmail, password } from '../../support/api'
import { newDevice } from '../../support/device'
import { folderForTest, newDatabaseUrl, serverForTest, today } from '../../support/server'

async function backupOf(world, passphrase?) {
  const file = join(folderForTest(), 'records.shala-backup')
  await writeBackup(world.options, file, { passphrase, plain: !passphrase })
  return file
}

async function rowsOf({ server: { db } }) {
  const names = (await db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => !['setting', 'token'].includes(name))
  const sorted = async (name) =>
    (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort()
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await sorted(name)])))
}

test.each(['the same PC', 'a new PC'])(
  'after a restore on %s every mark is back, though a correction is resent before its mark',
  async (where) => {
    const world = await serverForTest()
    const { schoolId, class5, teacher, principal, asha, bala } = await addSchool(world.admin)
    const address = { url: world.url, clock: world.clock }
    const [teachersPc, office] = [await newDevice(address).signIn(teacher), await newDevice(address).signIn(principal)]
    async function mark(pc, { id }, status, was = null) {
      await pc.save(
        'attendance/checkInStudentByTeacher',
        { classId: class5.id, date: today, marks: [{ studentId: id, status, was }] },
        schoolId,
      )
      await pc.sync()
    }
    await mark(teachersPc, bala, 'late')
    const file = await backupOf(world)
    const esha = { id: randomUUID() }
    await teachersPc.save(
      'student/addEditStudent',
      { ...esha, create: true, classId: class5.id, name: 'Esha' },
      schoolId,
    )
    await mark(teachersPc, asha, 'absent')
    await mark(office, asha, 'half-day', 'absent')
    await mark(office, esha, 'leave')

    await expect(restoreBackup(world.options, file)).rejects.toThrow('being served')
    await world.stop()
    const location =
      where === 'a new PC'
        ? { dataDir: join(folderForTest(), 'new'), databaseUrl: await newDatabaseUrl() }
        : world.options
    const { setAside } = await restoreBackup(location, file)
    expect(setAside && existsSync(setAside)).toBe(where === 'a new PC' ? undefined : true)
    const restored = await serverForTest({ dataDir: location.dataDir, databaseUrl: location.databaseUrl })
    address.url = restored.url
    const marks = async () =>
      (
        await restored.admin.call('attendance/fetchStudentToMarkAttendance', { classId: class5.id, date: today })
      ).students.map(({ status }) => status)
    expect(await marks()).toEqual([null, 'late', null])
    expect((await office.client.call('user/getUserData', {})).code).toBe('NOT_SIGNED_IN')

    for (const pc of [office, teachersPc]) await pc.sync()
    expect(await marks()).toEqual(['half-day', 'late', 'leave', null])
    for (const { email } of [teacher, principal])
      expect(await (await restored.api.signIn(email)).call('sync/fetchAttention')).toEqual([])
  },
  60_000,
)

test("a SQLite backup restored into this run's database, and back again, has the same rows, reports and files", async () => {
  const sample = await serverForTest({ demo: true, databaseUrl: undefined })
  mkdirSync(join(sample.options.dataDir, 'tls'))
  writeFileSync(join(sample.options.dataDir, 'tls/identity.pem'), 'key')
  const [{ id: schoolId }] = (await sample.admin.call('school/fetchAllSchool')).items
  const report = ({ admin }) =>
    admin.call('report/generateAttendanceReport', { schoolId, from: '2026-08-01', to: today })
  const content = ({ options }) =>
    readdirSync(join(options.dataDir, 'content')).map((name) => readFileSync(join(options.dataDir, 'content', name)))
  let source = sample
  for (const databaseUrl of [await newDatabaseUrl(), undefined]) {
    const location = { dataDir: folderForTest(), databaseUrl }
    await restoreBackup(location, await backupOf(source))
    source = await serverForTest({ ...location, demo: true })
    expect(await rowsOf(source)).toEqual(await rowsOf(sample))
    expect(await report(source)).toEqual(await report(sample))
    expect([content(source), readFileSync(join(location.dataDir, 'tls/identity.pem'), 'utf8')]).toEqual([
      content(sample),
      'key',
    ])
  }
  expect([(await report(sample)).rows[0].marked, content(sample).length]).not.toContain(0)
}, 120_000)

test('a damaged, cut-short or wrongly unlocked backup is refused, and changes nothing', async () => {
  const world = await serverForTest()
  await addSchool(world.admin)
  const [plain, locked] = [await backupOf(world), await backupOf(world, 'open sesame')]
  const before = await rowsOf(world)
  await world.stop()
  const restore = (bytes, passphrase?) => {
    writeFileSync(`${plain}.tried`, bytes)
    return restoreBackup(world.options, `${plain}.tried`, passphrase)
  }
  await expect(restore(readFileSync(locked))).rejects.toThrow('is locked')
  await expect(restore(readFileSync(locked), 'open barley')).rejects.toThrow('not this backup')
  for (const whole of [readFileSync(plain), readFileSync(locked)]) {
    const flipped = (at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte))
    for (const bytes of [
      whole.subarray(0, -1),
      whole.subarray(0, 60),
      flipped(whole.length >> 1),
      flipped(whole.length - 6),
    ]) {
      await expect(restore(bytes, 'open sesame')).rejects.toThrow('damaged or cut short')
    }
  }
  for (const bytes of ['', randomBytes(500)]) await expect(restore(bytes)).rejects.toThrow('not a Shala Desk backup')
  await world.start()
  expect(await rowsOf(world)).toEqual(before)
  await restoreBackup({ dataDir: folderForTest() }, locked, 'open sesame')
}, 60_000)

test('a school merges into a district once, with its history, and its owner becomes only its principal', async () => {
  const own = await serverForTest({ databaseUrl: undefined, firstAdmin: undefined })
  const { setupToken } = own.server
  const districtId = (await own.api.call('setup/fetchPlaces', { setupToken })).find(({ name }) => name === 'Satara').id
  await own.api.call('setup/createOwner', {
    setupToken,
    name: 'Uma',
    email: adminEmail,
    password,
    schoolName: 'Village School',
    districtId,
  })
  const owner = await own.api.signIn(adminEmail)
  const [{ id: schoolId }] = (await owner.call('school/fetchAllSchool')).items
  await owner.call('school/addEditSchool', {
    id: schoolId,
    blockId: (await owner.call('place/addEditPlace', { name: 'Wai', parentId: districtId })).id,
  })
  await owner.call('calendar/addEditEntry', { placeId: districtId, name: 'Fair', firstDay: '2026-10-01' })
  const { id: classId } = await owner.call('class/addEditClass', { schoolId, standard: '1' })
  const { id: studentId } = await owner.call('student/addEditStudent', { classId, name: 'Ira' })
  await owner.call('attendance/checkInStudentByTeacher', {
    classId,
    date: today,
    marks: [{ studentId, status: 'late' }],
  })

  const district = await serverForTest()
  const other = await addSchool(district.admin)
  const block = await district.admin.call('place/addEditPlace', { name: 'wai', parentId: districtId })
  const merge = async () =>
    withBackup(await backupOf(own), undefined, district.options, (backup) => mergeSchool(district.server, backup))
  await expect(merge()).rejects.toThrow(`already sign in as ${adminEmail}`)
  await owner.call('user/addEditUser', { id: owner.id, email: 'uma@test.example' })
  await merge()
  await expect(merge()).rejects.toThrow('already on this server')

  const uma = await district.api.signIn('uma@test.example')
  expect([uma.session.role, (await uma.call('school/fetchAllSchool')).items]).toMatchObject([
    'Principal',
    [{ id: schoolId, blockId: block.id }],
  ])
  expect((await uma.call('report/generateAttendanceReport', { schoolId, from: today, to: today })).rows).toMatchObject([
    { name: 'Ira', attended: 1 },
  ])
  await uma.call('student/addEditStudent', { id: studentId, mother: 'Rekha' })
  expect((await uma.call('audit/fetchAllChanges', { recordId: studentId })).items.map(({ action }) => action)).toEqual([
    'edit',
    'add',
    'add',
  ])
  const holidaysOf = async (id) =>
    (await district.admin.call('calendar/fetchAllEntries', { schoolId: id })).items.map(({ name }) => name)
  expect([await holidaysOf(schoolId), await holidaysOf(other.schoolId)]).toEqual([
    ['Summer vacation', 'Fair', 'Summer vacation'],
    [],
  ])
}, 60_000)

test('leave that was cancelled stays so, though it is approved after a restore and before the resend', async () => {
  const world = await serverForTest()
  const { schoolId, teacher, principal } = await addSchool(world.admin)
  const { id } = await teacher.call('leave-application/addEditLeaveForTeacher', { firstDay: '2026-09-22' })
  const [pc, file] = [await newDevice(world).signIn(teacher), await backupOf(world)]
  await pc.save('leave-application/cancelLeave', { id }, schoolId)
  await pc.sync()
  await world.stop()
  await restoreBackup(world.options, file)
  await world.start()

  await (await world.api.signIn(principal.email)).call('leave-application/approveOrRejectLeave', { id })
  await pc.sync()

  const stored = world.server.db.selectFrom('leaveApplication').select('status').where('id', '=', id)
  expect(await stored.execute()).toEqual([{ status: 'cancelled' }])
})

test('work that waited and was then discarded stays out, though what it waited for is resent first', async () => {
  const world = await serverForTest()
  const { schoolId, class5, teacher, principal } = await addSchool(world.admin)
  const [hers, office] = [await newDevice(world).signIn(teacher), await newDevice(world).signIn(principal)]
  const [id, file] = [randomUUID(), await backupOf(world)]
  await hers.save('student/addEditStudent', { id, name: 'A slip' }, schoolId)
  await hers.sync()
  const [waiting] = await teacher.call('sync/fetchAttention')
  expect(waiting.kind).toBe('waiting')
  await hers.save('sync/settleAttention', { id: waiting.id, choice: 'discard' }, schoolId)
  await hers.sync()
  await office.save('student/addEditStudent', { id, create: true, classId: class5.id, name: 'Esha' }, schoolId)
  await office.sync()
  await world.stop()
  await restoreBackup(world.options, file)
  await world.start()

  await office.sync()
  await hers.sync()

  const stored = world.server.db.selectFrom('student').select('name').where('id', '=', id)
  expect(await stored.execute()).toEqual([{ name: 'Esha' }])
  expect(await (await world.api.signIn(teacher.email)).call('sync/fetchAttention')).toEqual([])
})

test('a closure that was withdrawn and declared again stands, whichever is resent first', async () => {
  const world = await serverForTest()
  const { schoolId, principal } = await addSchool(world.admin)
  const closure = { id: randomUUID(), schoolId, name: 'Flood', firstDay: '2026-09-22' }
  await principal.call('calendar/declareClosure', closure)
  const [phone, pc] = [await newDevice(world).signIn(principal), await newDevice(world).signIn(principal)]
  const file = await backupOf(world)
  await phone.save('calendar/withdrawClosure', { entryId: closure.id }, schoolId)
  await phone.sync()
  await pc.save('calendar/declareClosure', { ...closure, firstDay: '2026-09-23' }, schoolId)
  await pc.sync()
  await world.stop()
  await restoreBackup(world.options, file)
  await world.start()

  await pc.sync()
  await phone.sync()

  const stored = world.server.db.selectFrom('calendarEntry').select('firstDay').where('id', '=', closure.id)
  expect(await stored.execute()).toEqual([{ firstDay: '2026-09-23' }])
})

test('a check-in and leave come back, though the closure that followed them is resent first', async () => {
  const world = await serverForTest()
  const { schoolId, teacher, principal } = await addSchool(world.admin)
  const [hers, office] = [await newDevice(world).signIn(teacher), await newDevice(world).signIn(principal)]
  const [file, tomorrow] = [await backupOf(world), '2026-09-16']
  await hers.save('attendance/checkInTeacher', { date: today }, schoolId)
  await hers.save('leave-application/addEditLeaveForTeacher', { firstDay: tomorrow }, schoolId)
  await hers.sync()
  const closure = { id: randomUUID(), schoolId, name: 'Flood', firstDay: today, lastDay: tomorrow }
  await office.save('calendar/declareClosure', closure, schoolId)
  await office.sync()
  await world.stop()
  await restoreBackup(world.options, file)
  await world.start()

  await office.sync()
  await hers.sync()

  const { staffDay, leaveApplication, calendarEntry, attention } = await rowsOf(world)
  expect(calendarEntry.join()).toContain('Flood')
  expect([staffDay.length, leaveApplication.length, attention]).toEqual([1, 1, []])
})

test('a tap that a correction outranked stays out, though it is resent before the correction', async () => {
  const world = await serverForTest()
  const { schoolId, teacher, principal } = await addSchool(world.admin)
  const [hers, office] = [await newDevice(world).signIn(teacher), await newDevice(world).signIn(principal)]
  const file = await backupOf(world)
  const correction = {
    schoolId,
    userId: teacher.id,
    date: today,
    status: 'half-day',
    inTime: '09:00',
    reason: 'Clinic',
  }
  await office.save('attendance/correctStaffDay', correction, schoolId)
  await office.sync()
  for (const time of ['04:30', '04:50'])
    await hers.save('attendance/checkOutTeacher', { tappedAt: `${today}T${time}:00.000Z` }, schoolId)
  await hers.sync()
  const times = () => world.server.db.selectFrom('staffDay').select(['inTime', 'outTime']).execute()
  const before = await times()
  await world.stop()
  await restoreBackup(world.options, file)
  await world.start()

  await hers.sync()
  await office.sync()

  expect([before, await times()]).toEqual(Array(2).fill([{ inTime: '09:00', outTime: '10:00' }]))
})

test('a wrong level stays out after a restore, though it first came before its pupil', async () => {
  const world = await serverForTest()
  const { schoolId, class5, teacher, principal } = await addSchool(world.admin)
  const [hers, office] = [await newDevice(world).signIn(teacher), await newDevice(world).signIn(principal)]
  const [id, file] = [randomUUID(), await backupOf(world)]
  const levels = [{ studentId: id, level: 'division' }]
  await hers.save('assessment/saveLevels', { classId: class5.id, date: today, skill: 'reading', levels }, schoolId)
  await hers.sync()
  await office.save('student/addEditStudent', { id, create: true, classId: class5.id, name: 'Esha' }, schoolId)
  await office.sync()
  await world.stop()
  await restoreBackup(world.options, file)
  await world.start()

  await office.sync()
  await hers.sync()

  const { levelCheck, attention } = await rowsOf(world)
  expect([levelCheck, attention.map((item) => JSON.parse(item).code)]).toEqual([[], ['BAD_LEVEL']])
})
