import { expect, test } from 'vitest'
import { addSchool, adminEmail, password } from '../../support/api'
import { serverForFile } from '../../support/server'

const { admin, api, server } = await serverForFile()

test('a one-time password allows nothing until it is changed', async () => {
  const { principal, teacher, schoolId } = await addSchool(admin)
  const { password: oneTime } = await principal.call('user/resetPassword', { id: teacher.id })
  expect((await teacher.attempt('user/getUserData')).code).toBe('PASSWORD_CHANGED')
  expect((await (await api.signIn(teacher.email, oneTime)).attempt('sync/pull', { schoolId })).code).toBe(
    'MUST_CHANGE_PASSWORD',
  )
  const change = { login: teacher.email, newPassword: 'my very own' }
  expect((await api.attempt('user/changePassword', { ...change, password })).fields).toHaveProperty('password')
  await api.call('user/changePassword', { ...change, password: oneTime })
  expect((await (await api.signIn(teacher.email, 'my very own')).attempt('sync/pull', { schoolId })).success).toBe(true)
})

test('deleting a user erases their logins everywhere and keeps their name, or says why not', async () => {
  const { principal, teacher, class5 } = await addSchool(admin)
  await principal.call('user/addEditUser', { id: teacher.id, mobile: '9000000077' }, { 'idempotency-key': 'mobile' })
  expect(await principal.attempt('user/deleteUser', { id: teacher.id })).toMatchObject({
    status: 409,
    message: expect.stringContaining('class teacher of 5-A'),
  })
  await principal.call('class/addEditClass', { id: class5.id, classTeacherId: null })
  await principal.call('user/deleteUser', { id: teacher.id })
  expect((await teacher.attempt('user/getUserData')).code).toBe('USER_GONE')
  const stored = JSON.stringify(
    await Promise.all(['user', 'change', 'receipt'].map((table) => server.db.selectFrom(table).selectAll().execute())),
  )
  expect([stored.includes(teacher.email), stored.includes('9000000077')]).toEqual([false, false])
  expect((await admin.call('user/fetchAllUser')).items.map(({ id }) => id)).not.toContain(teacher.id)
  expect((await admin.attempt('user/updateUserStatus', { id: teacher.id, active: true })).status).toBe(404)
  expect((await admin.attempt('user/deleteUser', { id: admin.id })).code).toBe('LAST_SUPER_ADMIN')
})

test("an officer's scope follows their places, and a principal cannot widen anyone's", async () => {
  const { schoolId, district, principal, teacher, addUser } = await addSchool(admin)
  const block = await admin.call('place/addEditPlace', { name: 'Wai', parentId: district.id })
  await admin.call('school/addEditSchool', { id: schoolId, blockId: block.id })
  const officer = await addUser('EducationOfficer', 'Omar Khan', { schoolIds: [], placeIds: [block.id] })
  expect((await officer.call('school/fetchAllSchool')).items).toMatchObject([
    { id: schoolId, principals: ['Prema Rao'] },
  ])
  const [link] = (await admin.call('location-user/fetchAllLocationUsers', { userId: officer.id })).items
  await admin.call('location-user/deleteLocationUser', { id: link.id })
  expect((await officer.call('school/fetchAllSchool')).total).toBe(0)

  const other = await addSchool(admin)
  for (const { id } of [principal, teacher]) {
    expect((await principal.attempt('user/addEditUser', { id, placeIds: [district.id] })).success).toBe(false)
    expect(
      (await principal.attempt('school-user/addEditSchoolUser', { userId: id, schoolId: other.schoolId })).status,
    ).toBe(404)
  }
  expect((await principal.attempt('user/resetPassword', { id: principal.id })).status).toBe(403)
})

test('a recovery code rescues a SuperAdmin once', async () => {
  const { recoveryCode } = await admin.call('user/newRecoveryCode')
  const recover = (code) =>
    api.attempt('user/recoverAccount', { login: adminEmail, recoveryCode: code, newPassword: 'found again' })
  expect((await recover('AAAA')).status).toBe(401)
  expect((await recover(recoveryCode.toLowerCase())).result.recoveryCode).not.toBe(recoveryCode)
  expect((await recover(recoveryCode)).status).toBe(401)
  expect((await api.signIn(adminEmail, 'found again')).session.role).toBe('SuperAdmin')
})
