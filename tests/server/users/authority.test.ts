import { expect, test } from 'vitest'
import { addSchool, password } from '../../support/api'
import { serverForFile } from '../../support/server'

const { admin } = await serverForFile()
const [{ schoolId, principal, teacher }, other] = [await addSchool(admin), await addSchool(admin)]

test('a principal cannot raise anyone, themselves included, above what they hold', async () => {
  const attempts = [
    { name: 'New', email: 'new@test.example', password, role: 'SuperAdmin' },
    { name: 'New', email: 'new@test.example', password, role: 'Principal', schoolIds: [schoolId] },
    { id: teacher.id, role: 'EducationOfficer' },
    { id: principal.id, role: 'SuperAdmin' },
  ]
  for (const input of attempts) expect((await principal.attempt('user/addEditUser', input)).status).toBe(403)
  await admin.call('user/addEditUser', { id: principal.id, removedMenus: ['Attendance'] })
  await admin.call('user/addEditUser', { id: teacher.id, removedMenus: ['Attendance'] })
  expect((await principal.attempt('user/addEditUser', { id: teacher.id, removedMenus: [] })).status).toBe(403)
})

test('a principal cannot reset or deactivate a teacher shared with another school', async () => {
  await admin.call('user/addEditUser', { id: teacher.id, schoolIds: [schoolId, other.schoolId] })
  expect((await principal.attempt('user/addEditUser', { id: teacher.id, password })).status).toBe(403)
  expect((await principal.attempt('user/updateUserStatus', { id: teacher.id, active: false })).status).toBe(403)
})

test('the last SuperAdmin stays', async () => {
  expect((await admin.attempt('user/updateUserStatus', { id: admin.id, active: false })).code).toBe('LAST_SUPER_ADMIN')
  expect((await admin.attempt('user/addEditUser', { id: admin.id, role: 'Teacher' })).code).toBe('LAST_SUPER_ADMIN')
})

test('a login belongs to one user, and a password has eight characters', async () => {
  const user = { name: 'Twin', email: teacher.email.toUpperCase(), password, role: 'Teacher' }
  expect(await admin.attempt('user/addEditUser', user)).toMatchObject({
    status: 409,
    fields: { email: expect.any(String) },
  })
  expect((await admin.attempt('user/addEditUser', { ...user, password: 'short' })).fields).toEqual({
    password: 'Use at least 8 characters.',
  })
})
