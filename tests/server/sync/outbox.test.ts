import { randomUUID } from 'node:crypto'
import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { addSchool, password } from '../../support/api'
import { newDevice } from '../../support/device'
import { serverForFile, today } from '../../support/server'

const world = await serverForFile()
const { admin, clock } = world

/** A fresh school, and its teacher signed in on a PC. */
async function schoolWithPc() {
  const school = await addSchool(admin)
  const pc = await newDevice(world).signIn(school.teacher)
  const mark = (device, pupil, status, date = today, classId = school.class5.id) =>
    device.save(
      'attendance/checkInStudentByTeacher',
      { classId, date, marks: [{ studentId: pupil.id, status, was: null }] },
      school.schoolId,
    )
  return { ...school, pc, mark }
}

const waiting = async (device) => (await device.client.status()).waiting

test('work saved offline is sent after logout, and an offline sign-in needs the right password', async () => {
  const { pc, teacher, principal, asha, mark, marksOn } = await schoolWithPc()
  pc.online = false
  await mark(pc, asha, 'absent')
  await pc.client.signOut()
  expect((await pc.client.signIn(teacher.email, 'wrong password')).code).toBe('WRONG_PASSWORD')
  expect((await pc.client.signIn(principal.email, password)).code).toBe('OFFLINE')
  await pc.signIn(teacher)
  expect(await pc.client.listWork({})).toMatchObject([{ state: 'waiting', input: { date: today } }])
  await pc.client.signOut()
  pc.online = true
  await pc.sync()
  expect((await marksOn(today))['Asha Pawar']).toBe('absent')
})

test('an offline sign-in gets its token when the server is back, and an expired one asks for the password', async () => {
  const { pc, teacher } = await schoolWithPc()
  await pc.client.signOut()
  pc.online = false
  await pc.signIn(teacher)
  pc.online = true
  await pc.sync()
  expect((await pc.client.call('user/getUserData', {})).success).toBe(true)
  await world.server.db.updateTable('token').set({ expiresAt: '2020' }).where('userId', '=', teacher.id).execute()
  await pc.client.call('user/getUserData', {})
  expect(await pc.client.status()).toMatchObject({ needsPassword: true, session: { userId: teacher.id } })
})

test('a conflict is put to the later author, who chooses', async () => {
  const { pc, teacher, principal, asha, mark, marksOn, schoolId } = await schoolWithPc()
  const first = await newDevice(world).signIn(principal)
  await mark(first, asha, 'late')
  await mark(pc, asha, 'absent')
  await first.sync()
  await pc.sync()
  expect(await principal.call('sync/fetchAttention')).toEqual([])
  const [item] = await teacher.call('sync/fetchAttention')
  expect(item).toMatchObject({ kind: 'conflict', conflict: { yours: 'absent', theirs: 'late' } })
  expect((await marksOn(today))['Asha Pawar']).toBe('late')
  await pc.save('sync/settleAttention', { id: item.id, choice: 'apply' }, schoolId)
  await pc.sync()
  expect((await marksOn(today))['Asha Pawar']).toBe('absent')
  expect(await teacher.call('sync/fetchAttention')).toEqual([])
})

test('a refusal holds back only what depends on it, until that can apply', async () => {
  const { pc, teacher, principal, asha, mark, marksOn, schoolId, class6 } = await schoolWithPc()
  const pupil = { id: randomUUID(), create: true, classId: class6.id, name: 'Esha' }
  await pc.save('student/addEditStudent', pupil, schoolId)
  await mark(pc, pupil, 'late', today, class6.id)
  await mark(pc, asha, 'absent')
  await pc.sync()
  await pc.sync()
  expect((await marksOn(today))['Asha Pawar']).toBe('absent')
  const items = await teacher.call('sync/fetchAttention')
  expect(items.map(({ kind }) => kind).sort()).toEqual(['refused', 'waiting'])

  await principal.call('class/addEditClass', { id: class6.id, classTeacherId: teacher.id })
  await pc.save(
    'sync/settleAttention',
    { id: items.find(({ kind }) => kind === 'refused').id, choice: 'apply' },
    schoolId,
  )
  await pc.sync()
  expect((await marksOn(today, class6.id)).Esha).toBe('late')
  expect(await teacher.call('sync/fetchAttention')).toEqual([])
})

test('a pupil whose admission number was taken meanwhile is saved without it, and flagged', async () => {
  const { pc, teacher, schoolId, class5, admit } = await schoolWithPc()
  await pc.save(
    'student/addEditStudent',
    { id: randomUUID(), create: true, classId: class5.id, name: 'Farhan', admissionNumber: '9' },
    schoolId,
  )
  await admit('Gita', class5.id, { admissionNumber: '9' })
  await pc.sync()
  expect((await admin.call('student/fetchAllStudents', { schoolId, search: 'Farhan' })).items).toMatchObject([
    { admissionNumber: null },
  ])
  expect(await teacher.call('sync/fetchAttention')).toMatchObject([{ kind: 'notice', code: 'ADMISSION_NUMBER_TAKEN' }])
})

test("work under a reset password is held for the principal, and the PC forgets that user's key", async () => {
  const { pc, teacher, principal, asha, mark, marksOn } = await schoolWithPc()
  await mark(pc, asha, 'absent')
  await pc.client.signOut()
  await principal.call('user/addEditUser', { id: teacher.id, password: 'a new password' })
  await pc.sync()
  expect(await pc.client.status()).toMatchObject({ waiting: 0, cacheIds: [] })
  expect((await marksOn(today))['Asha Pawar']).toBeNull()
  const [item] = await principal.call('sync/fetchAttention')
  const author = await world.api.signIn(teacher.email, 'a new password')
  expect((await author.attempt('sync/settleAttention', { id: item.id, choice: 'apply' })).status).toBe(403)
  await principal.call('sync/settleAttention', { id: item.id, choice: 'apply' })
  expect((await marksOn(today))['Asha Pawar']).toBe('absent')
})

test("a lapsed school's waiting work is still delivered, and a teacher's right is judged for the day marked", async () => {
  const { pc, principal, asha, dev, mark, marksOn, schoolId, class5, class6 } = await schoolWithPc()
  await mark(pc, asha, 'absent', '2026-09-14')
  await mark(pc, dev, 'late', today, class6.id)
  await principal.call('class/addEditClass', { id: class5.id, classTeacherId: principal.id })
  await admin.call('school/addEditSchool', { id: schoolId, planEndsOn: today })
  const saved = clock.now
  clock.now = new Date('2026-09-18T05:00:00Z')
  await pc.sync()
  clock.now = saved
  expect((await marksOn('2026-09-14'))['Asha Pawar']).toBe('absent')
  expect(await marksOn(today, class6.id)).toEqual({ 'Dev Kamble': 'late' })
})

test('a grant can deliver daily work and nothing else', async () => {
  const { principal, schoolId } = await addSchool(admin)
  const pc = await newDevice(world).signIn(principal)
  await pc.save('class/addEditClass', { schoolId, standard: '9' }, schoolId)
  await pc.sync()
  expect(await principal.call('sync/fetchAttention')).toMatchObject([{ code: 'NOT_QUEUEABLE' }])
  const asToken = { authorization: `Bearer ${principal.session.uploadGrant}` }
  expect((await world.api.attempt('user/getUserData', {}, asToken)).status).toBe(401)
  const { outcomes } = await world.api.call('sync/deliver', { commands: [{ id: randomUUID(), sealed: 'AAAA' }] })
  expect(outcomes).toMatchObject([{ state: 'unreadable' }])
})

test('five faults send a command to Needs attention, and let the next one through', async () => {
  const { pc, teacher, asha, mark, schoolId } = await schoolWithPc()
  await mark(pc, asha, 'absent')
  await pc.save('student/addEditStudent', { id: asha.id, mother: 'Rekha' }, schoolId)
  world.server.logger.level = 'silent'
  await sql`alter table register rename to mislaid`.execute(world.server.db)
  for (let round = 0; round < 4; round++) await pc.sync()
  const afterFour = await waiting(pc)
  await pc.sync()
  await sql`alter table mislaid rename to register`.execute(world.server.db)
  expect([afterFour, await waiting(pc)]).toEqual([2, 0])
  expect(await teacher.call('sync/fetchAttention')).toMatchObject([{ kind: 'refused', code: 'SERVER_FAULT' }])
})

test('a fault in the middle of a delivery keeps what came before it, once, and lets nothing overtake it', async () => {
  const { pc, teacher, asha, mark, schoolId } = await schoolWithPc()
  await pc.save('student/addEditStudent', { id: asha.id, mother: 'Rekha' }, schoolId)
  await mark(pc, asha, 'absent')
  await pc.save('student/addEditStudent', { id: asha.id, father: 'Ravi' }, schoolId)
  world.server.logger.level = 'silent'
  await sql`alter table register rename to mislaid`.execute(world.server.db)
  await pc.sync()
  await sql`alter table mislaid rename to register`.execute(world.server.db)
  const { mother, father } = await teacher.call('student/fetchStudentWithId', { id: asha.id })
  const edits = world.server.db.selectFrom('change').selectAll().where('recordId', '=', asha.id)
  expect([mother, father, await waiting(pc)]).toEqual(['Rekha', null, 2])
  expect(await edits.where('action', '=', 'edit').execute()).toHaveLength(1)
})

test('with no outbox, work is saved only by the answer of the server', async () => {
  const { teacher, asha, schoolId } = await addSchool(admin)
  const phone = await newDevice(world, { outbox: undefined }).signIn(teacher)
  const save = () => phone.client.queue('student/addEditStudent', { id: asha.id, mother: 'Rekha' }, schoolId)
  phone.online = false
  expect((await save()).code).toBe('OFFLINE')
  expect(await waiting(phone)).toBe(0)
  phone.online = true
  expect((await save()).success).toBe(true)
  expect((await admin.call('student/fetchAllStudents', { schoolId, search: 'Asha' })).items[0].mother).toBe('Rekha')
})

test('a pull sends only what changed, and everything again when rights change', async () => {
  const { teacher, principal, asha, schoolId, class6 } = await addSchool(admin)
  const first = await teacher.call('sync/pull', { schoolId })
  await principal.call('student/addEditStudent', { id: asha.id, mother: 'Rekha' })
  const second = await teacher.call('sync/pull', { schoolId, cursor: first.cursor })
  expect([first.whole, first.records.student.length, second.whole]).toEqual([true, 4, false])
  expect(second.records).toEqual({ student: [expect.objectContaining({ id: asha.id, mother: 'Rekha' })] })
  await principal.call('class/addEditClass', { id: class6.id, classTeacherId: teacher.id })
  expect((await teacher.call('sync/pull', { schoolId, cursor: second.cursor })).whole).toBe(true)
})
