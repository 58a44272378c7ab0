import { expect, test } from 'vitest'
import { addSchool, apiAt, password } from '../../support/api'
import { openTestServer, serverForFile } from '../../support/server'

const { api, admin, clock, url, server } = await serverForFile()
const { schoolId, teacher, principal, addUser, class5 } = await addSchool(admin)

test('signing in gives the session, and the token is stored only as a hash', async () => {
  expect(teacher.session).toMatchObject({ email: teacher.email, name: 'Tara Naik', role: 'Teacher', isPremium: true })
  expect(JSON.stringify(await server.db.selectFrom('token').selectAll().execute())).not.toContain(teacher.token)
})

test('a teacher with only a mobile number signs in with it, however it is typed', async () => {
  await admin.call('user/addEditUser', {
    name: 'Mohan',
    mobile: '90000 00002',
    password,
    role: 'Teacher',
    schoolIds: [schoolId],
  })
  const session = await api.call('user/isValidUserWithMobile', { mobile: '+91 9000000002', password })
  expect(await apiAt(url, session.accessToken).call('user/getUserData', { email: '' })).toMatchObject([
    { name: 'Mohan', email: '' },
  ])
})

test("getUserData answers for the token's user under both spellings, whatever email is sent", async () => {
  for (const name of ['User/getUserData', 'user/getUserData']) {
    const [profile] = await teacher.call(name, { email: principal.email })
    expect(profile.id).toBe(teacher.id)
    expect(profile.accessControlList).toContain('Attendance')
    expect(profile.accessControlList).not.toContain('Users Management')
  }
})

test('ten wrong passwords lock that login for a quarter of an hour', async () => {
  const { email } = await addUser('Teacher', 'Locked Out')
  const tryWith = (typed) => api.attempt('user/isValidUserWithPassword', { email, password: typed })
  const guesses = await Promise.all(Array.from({ length: 10 }, () => tryWith('wrong')))
  expect(guesses.map(({ status }) => status)).toEqual(Array(10).fill(401))
  expect(await tryWith(password)).toMatchObject({ status: 429, code: 'TOO_MANY_TRIES' })
  clock.now = new Date(clock.now.getTime() + 15 * 60_000)
  expect((await tryWith(password)).status).toBe(200)
})

test('logging out, a new password and deactivation each end a sign-in', async () => {
  const user = await addUser('Teacher', 'Short Stay')
  await user.call('user/signOut')
  expect((await user.attempt('user/getUserData')).code).toBe('NOT_SIGNED_IN')

  const again = await api.signIn(user.email)
  await principal.call('user/addEditUser', { id: user.id, password: 'another password' })
  expect(await again.attempt('user/getUserData')).toMatchObject({ status: 401, code: 'PASSWORD_CHANGED' })

  const third = await api.signIn(user.email, 'another password')
  await principal.call('user/updateUserStatus', { id: user.id, active: false })
  expect(await third.attempt('user/getUserData')).toMatchObject({ status: 401, code: 'USER_GONE' })
  await principal.call('user/updateUserStatus', { id: user.id, active: true })
  expect((await third.attempt('user/getUserData')).status).toBe(401)
})

test("a plan holds through its last day; then the school's calls are refused, but not a SuperAdmin's", async () => {
  const open = (user) =>
    user.attempt('attendance/fetchStudentToMarkAttendance', { classId: class5.id, date: '2026-09-15' })
  await admin.call('school/addEditSchool', { id: schoolId, planEndsOn: '2026-09-15' })
  expect((await open(teacher)).status).toBe(200)
  await admin.call('school/addEditSchool', { id: schoolId, planEndsOn: '2026-09-14' })
  expect(await open(teacher)).toMatchObject({ status: 403, code: 'PLAN_EXPIRED' })
  expect((await api.signIn(teacher.email)).session.isPremium).toBe(false)
  expect(await teacher.call('user/getUserData')).toMatchObject([{ isPremium: false }])
  expect((await open(admin)).status).toBe(200)

  const second = await addSchool(admin)
  await admin.call('user/addEditUser', { id: teacher.id, schoolIds: [schoolId, second.schoolId] })
  expect(await teacher.call('user/getUserData')).toMatchObject([{ isPremium: true }])
  expect((await open(teacher)).code).toBe('PLAN_EXPIRED')
})

test('first set-up needs the one-time token and works once', async () => {
  const fresh = await openTestServer({ firstAdmin: undefined, setupToken: 'token' })
  const places = await fresh.api.call('setup/fetchPlaces', { setupToken: 'token' })
  expect(['state', 'district'].map((kind) => places.filter((place) => place.kind === kind).length)).toEqual([36, 763])
  const owner = {
    name: 'Owner',
    mobile: '9000000003',
    password,
    schoolName: 'First',
    districtId: places.find(({ name }) => name === 'Pune').id,
  }
  expect((await fresh.api.attempt('setup/createOwner', { ...owner, setupToken: 'guess' })).status).toBe(403)
  expect((await fresh.api.call('setup/createOwner', { ...owner, setupToken: 'token' })).productKey).toHaveLength(14)
  expect((await fresh.api.attempt('setup/createOwner', { ...owner, setupToken: 'token' })).status).toBe(409)
  await fresh.close()
})
