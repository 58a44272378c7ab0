import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { everyDayOpen, password } from '../support/api'
import { expect, test } from '../support/fixtures'
import { call } from '../support/own-school'
import {
  button,
  choose,
  field,
  finishSetup,
  logOut,
  menuItem,
  pupilTile,
  registerLink,
  signIn,
  syncStatus,
  takeRegister,
} from '../support/screens'
import { schoolToday } from '../support/served'
import { axeFindings } from './still-axe'

async function addUser(page, name, email, role) {
  await button(page, 'Add a user').click()
  const form = page.getByRole('dialog')
  await field(form, 'Name').fill(name)
  await field(form, 'Email').fill(email)
  await field(form, 'Password').fill(password)
  if (role !== 'Teacher') {
    await field(form, 'Role').click()
    await page.getByRole('option', { name: role }).click()
  }
  await button(form, 'Save').click()
  await expect(page.getByRole('cell', { name, exact: true })).toBeVisible()
}

test('a new head reaches a first register in 12 actions, and her staff can then take and see one', async ({
  newPc,
}) => {
  const pc = await newPc()
  const { page } = pc
  await page.setViewportSize({ width: 1366, height: 640 })
  await expect(button(page, 'मराठी')).toBeInViewport()
  await expect(button(page, 'Look around with sample data')).toBeInViewport()
  await expect(page.getByPlaceholder('Enter product key')).toBeHidden()
  expect(await axeFindings(page)).toEqual([])
  const actions = [
    () => button(page, 'English').click(),
    async () => {
      await button(page, 'Start a school').click()
      // A power cut here must not leave her at the product key.
      await expect(field(page, 'Your name')).toBeVisible()
      await page.reload()
    },
    () => field(page, 'Your name').fill('Uma Joshi'),
    () => field(page, 'Mobile number').fill('9000000010'),
    () => field(page, 'Password').fill(password),
    () => field(page, 'School name').fill('Z. P. School'),
    async () => {
      await field(page, 'District').click()
      await expect(page.getByRole('option')).toHaveCount(100)
      await expect(field(page, 'District')).toHaveAttribute('aria-expanded', 'true')
      expect(await axeFindings(page)).toEqual([])
      await field(page, 'District').fill('satara')
      await page.getByRole('option', { name: 'Satara, Maharashtra' }).click()
      await expect(field(page, 'District')).toHaveAttribute('aria-expanded', 'false')
    },
    async () => {
      await button(page, 'Create my school').click()
      await expect(field(page, 'Names')).toBeVisible()
      // So that this test can take a register on any day.
      const [{ id }] = (await call(pc, 'school/fetchAllSchool')).items
      await call(pc, 'school/addEditSchool', { id, closedWeeks: everyDayOpen })
      for (const vacation of (await call(pc, 'calendar/fetchAllEntries', { schoolId: id })).items)
        await call(pc, 'calendar/deleteEntry', { id: vacation.id })
    },
    () => choose(page, 'Standard', '3'),
    () => field(page, 'Names').fill('1. Dev Kamble\n2. Esha More'),
    () => button(page, 'Take the register').click(),
    () => button(page, /^Save/).click(),
  ]
  for (const act of actions) await act()
  expect(actions).toHaveLength(12)
  await expect(page.getByRole('status')).toHaveText('Sent')

  await menuItem(page, 'Dashboard').click()
  await expect(page.getByRole('dialog', { name: 'Your recovery sheet' })).toBeVisible()
  expect(await axeFindings(page)).toEqual([])
  await finishSetup(page)
  await expect(page.getByText('2 of 2 came').first()).toBeVisible()
  await menuItem(page, 'Users Management').click()
  await addUser(page, 'Tara Naik', 'tara@test.example', 'Teacher')
  await addUser(page, 'Prema Rao', 'prema@test.example', 'Principal')
  await menuItem(page, 'Class Management').click()
  await button(page, 'Add a class').click()
  await choose(page, 'Standard', '5')
  await choose(page, 'Class teacher', 'Tara Naik')
  await button(page, 'Save').click()
  await button(page, 'Add pupils').click()
  await field(page, 'Names').fill('1. Asha Pawar\n\n2\tचित्रा पाटील\nBala Shinde')
  await button(page, 'Add 3 pupils').click()
  await expect(page.getByRole('row')).toHaveText([/Name/, /Asha Pawar/, /चित्रा पाटील/, /Bala Shinde/])
  await logOut(page)

  await signIn(page, 'tara@test.example')
  await takeRegister(page, '5-A', ['चित्रा पाटील'])
  await expect(syncStatus(page)).toHaveText('All sent')
  await logOut(page)
  await signIn(page, 'prema@test.example')
  await expect(page.getByText('2 of 3 came').first()).toBeVisible()
  await registerLink(page, '5-A').click()
  await expect(pupilTile(page, 'चित्रा पाटील', 'Absent')).toBeVisible()
})

test('sample data fills in its key, and the renderer can reach no token, no Node and no other site', async ({
  newPc,
}) => {
  const pc = await newPc()
  await button(pc.page, 'Look around with sample data').click()
  await expect(pc.page.getByPlaceholder('Enter product key')).toHaveValue('SAMP-LE23-DATA')
  expect(await axeFindings(pc.page)).toEqual([])
  await button(pc.page, 'Proceed').click()
  await button(pc.page, 'Teacher').click()
  await expect(registerLink(pc.page, '5-A')).toBeVisible()
  expect(readFileSync(join(pc.profile, 'sample-records/logs/server-1.log'), 'utf8')).toContain('"msg":"listening"')
  await button(pc.page, 'Help').click()
  await expect(pc.page.getByRole('img', { name: /teacher's dashboard/ })).toHaveJSProperty('naturalWidth', 360)
  await button(pc.page.getByRole('dialog'), 'Close').click()
  await expect(pc.page.getByRole('dialog')).toBeHidden()

  const reach = await pc.page.evaluate(
    async (date) => ({
      node: typeof require,
      session: Object.keys((await window.shalaDesk.invoke('status', [])).session),
      signIn: (
        await window.shalaDesk.invoke('call', [
          'user/isValidUserWithPassword',
          { email: 'teacher@sample.example', password: 'sample-password' },
        ])
      ).code,
      queued: (await window.shalaDesk.invoke('queue', ['attendance/checkInStudentByTeacher', { date }, null])).code,
    }),
    schoolToday(),
  )
  expect(reach).toEqual({
    node: 'undefined',
    session: expect.not.arrayContaining(['accessToken']),
    signIn: 'NO_SUCH_CALL',
    queued: 'BAD_INPUT',
  })

  await pc.app.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openExternal = async (url) => void globalThis.opened.push(url)
  })
  await pc.page.evaluate(() => void open('file:///nowhere'))
  await menuItem(pc.page, 'Video Conference(Google)').click()
  await expect.poll(() => pc.app.evaluate(() => globalThis.opened)).toEqual(['https://meet.google.com/'])

  await pc.quit()
  await expect(registerLink(await pc.start(), '5-A')).toBeVisible()
})
