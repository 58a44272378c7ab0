import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect, test } from '../support/fixtures'
import { startProxy } from '../support/proxy'
import {
  button,
  logOut,
  menuItem,
  registerLink,
  sendNow,
  signIn,
  storedInPage,
  syncStatus,
  takeRegister,
} from '../support/screens'
import { schoolToday } from '../support/served'
import { axeFindings } from './still-axe'

const oneAbsent = { 'Asha Pawar': 'present', 'Bala Shinde': 'absent', 'चित्रा पाटील': 'present' }

async function joinedPc(newPc, world, user, url = world.url) {
  const pc = await newPc()
  await pc.join(url, world.key)
  await signIn(pc.page, user.email)
  await expect(registerLink(pc.page, '5-A')).toBeVisible()
  return pc
}

function countsOn({ served }) {
  const db = new DatabaseSync(join(served.dataDir, 'records.sqlite'))
  const counts = db
    .prepare(
      `select (select count(*) from receipt) receipts, (select count(*) from change where entity = 'register') changes`,
    )
    .get()
  db.close()
  return { ...counts }
}

for (const fault of ['the server is stopped', 'the answer is lost', 'a proxy answers with a page']) {
  test(`a register outlives a kill and a logout, and arrives exactly once, when ${fault}`, async ({ newPc, world }) => {
    const proxy = await startProxy(world.url)
    const pc = await joinedPc(newPc, world, world.teacher, proxy.url)
    if (fault === 'the server is stopped') await world.served.stop()
    else proxy.mode = fault === 'the answer is lost' ? 'lose-answers' : 'portal'

    await pc.quit()
    await takeRegister(await pc.start(), '5-A', ['Bala Shinde'])
    await expect(pc.page.getByRole('status')).toHaveText('Saved on this computer')
    if (fault === 'the answer is lost') await expect.poll(() => proxy.answersLost).toBeGreaterThan(0)
    await pc.kill()
    const page = await pc.start()
    await logOut(page)
    await signIn(page, world.teacher.email)
    await expect(syncStatus(page)).toHaveText('1 change waiting')
    await registerLink(page, '5-A').click()
    await expect(button(page, 'Bala Shinde: Absent')).toBeVisible()

    if (fault === 'the server is stopped') await world.served.start()
    proxy.mode = 'pass'
    await expect(syncStatus(page)).toHaveText('All sent', { timeout: 60_000 })
    expect(await world.marksOn(schoolToday())).toEqual(oneAbsent)
    expect(countsOn(world)).toEqual({ receipts: 1, changes: 1 })
    proxy.close()
  })
}

test('two PCs mark one class offline: different pupils merge, and a clash is put to the later author', async ({
  newPc,
  world,
}) => {
  const proxy = await startProxy(world.url)
  const first = await joinedPc(newPc, world, world.principal)
  const later = await joinedPc(newPc, world, world.teacher, proxy.url)
  proxy.mode = 'portal'
  await world.served.stop()
  await takeRegister(first.page, '5-A', ['Asha Pawar', 'Bala Shinde'])
  await registerLink(later.page, '5-A').click()
  await button(later.page, 'चित्रा पाटील: Present').click()
  await button(later.page, 'Bala Shinde: Present').press('l')
  await button(later.page, 'Save').click()
  await expect(syncStatus(later.page)).toHaveText('1 change waiting')

  await world.served.start()
  await sendNow(first.page)
  proxy.mode = 'pass'
  await sendNow(later.page)
  await expect(syncStatus(later.page)).toHaveText('1 needs attention')
  await expect(syncStatus(first.page)).toHaveText('All sent')
  expect(await world.marksOn(schoolToday())).toEqual({
    'Asha Pawar': 'absent',
    'Bala Shinde': 'absent',
    'चित्रा पाटील': 'absent',
  })
  await syncStatus(later.page).click()
  await expect(button(later.page, 'Keep theirs: Absent')).toBeVisible()
  expect(await axeFindings(later.page)).toEqual([])
  await button(later.page, 'Use mine: Late').click()
  await expect.poll(async () => (await world.marksOn(schoolToday()))['Bala Shinde']).toBe('late')
  proxy.close()
})

function filesHolding(folder, text) {
  const encodings = ['utf8', 'utf16le'].map((encoding) => Buffer.from(text, encoding))
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
  return files.filter(
    (file) =>
      statSync(file, { throwIfNoEntry: false })?.isFile() &&
      encodings.some((bytes) => readFileSync(file).includes(bytes)),
  )
}

test('after logout no name is readable, and waiting work arrives under another user despite a password reset', async ({
  newPc,
  world,
}) => {
  const pc = await joinedPc(newPc, world, world.principal)
  const { page } = pc
  await logOut(page)
  await signIn(page, world.teacher.email)
  await expect(registerLink(page, '5-A')).toBeVisible()
  await world.served.stop()
  await takeRegister(page, '5-A', ['Bala Shinde'])
  await menuItem(page, 'Class Management').click()
  await page.getByRole('link', { name: 'Class 5-A' }).click()
  await button(page, 'Add pupils').click()
  await page.getByRole('dialog').getByRole('textbox').fill('Zoya Mulla')
  await button(page, 'Add 1 pupil').click()
  await expect(syncStatus(page)).toHaveText('2 changes waiting')
  await logOut(page)

  const stored = await storedInPage(page)
  expect(stored.length).toBeGreaterThan(3000)
  for (const name of ['Asha Pawar', 'चित्रा', 'Zoya Mulla']) {
    expect(stored).not.toContain(name)
    expect(filesHolding(pc.profile, name)).toEqual([])
  }

  await pc.quit()
  await world.served.start()
  await world.admin.call('user/addEditUser', { id: world.teacher.id, password: 'a new password' })
  await world.served.stop()
  await signIn(await pc.start(), world.principal.email)
  await world.served.start()
  await sendNow(pc.page)
  await expect(syncStatus(pc.page)).toHaveText('2 need attention')
  await syncStatus(pc.page).click()
  for (const left of [1, 0]) {
    await button(pc.page, 'Accept').first().click()
    await expect(button(pc.page, 'Accept')).toHaveCount(left)
  }
  await expect.poll(() => world.marksOn(schoolToday())).toEqual({ ...oneAbsent, 'Zoya Mulla': null })
  await expect.poll(() => pc.page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1)
})
