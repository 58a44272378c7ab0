import { addDays } from '../../src/shared/rules/days'
import { expect, test } from '../support/fixtures'
import { startProxy } from '../support/proxy'
import { button, registerLink, sendNow, signIn, syncStatus, takeRegister } from '../support/screens'
import { schoolToday } from '../support/served'
import { upload } from '../support/uploads'

test('on a phone, one absentee takes three taps', async ({ page, world }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto(world.url)
  await signIn(page, world.teacher.email)
  await takeRegister(page, '5-A', ['Bala Shinde'])
  await expect(page.getByRole('status')).toHaveText('Sent')
  expect(await world.marksOn(schoolToday())).toEqual({
    'Asha Pawar': 'present',
    'Bala Shinde': 'absent',
    'चित्रा पाटील': 'present',
  })
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})

test('a past day is opened and corrected by keyboard alone', async ({ page, world }) => {
  const yesterday = addDays(schoolToday(), -1)
  test.skip(yesterday < world.year.startsOn, 'The year began today')
  const marks = [{ studentId: world.asha.id, status: 'absent' }]
  await world.principal.call('attendance/checkInStudentByTeacher', { classId: world.class5.id, date: yesterday, marks })
  await page.goto(world.url)
  await signIn(page, world.teacher.email)
  await registerLink(page, '5-A').press('Enter')
  await button(page, 'The day before').press('Enter')
  await expect(button(page, 'Asha Pawar: Absent')).toBeFocused()
  for (const key of ['Space', 'ArrowRight', 'l', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('status')).toHaveText('Sent')
  expect(await world.marksOn(yesterday)).toEqual({
    'Asha Pawar': 'present',
    'Bala Shinde': 'late',
    'चित्रा पाटील': 'present',
  })
})

test('the app reloads with the server gone, and what is saved then arrives later', async ({ page, world }) => {
  await page.goto(world.url)
  await signIn(page, world.teacher.email)
  await expect(registerLink(page, '5-A')).toBeVisible()
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 90_000 })
  await world.served.stop()
  await page.reload()
  await takeRegister(page, '5-A', ['Asha Pawar'])
  await page.reload()
  await expect(syncStatus(page)).toHaveText('1 change waiting')
  await expect(button(page, 'Asha Pawar: Absent')).toBeVisible()
  await world.served.start()
  await sendNow(page)
  await expect(syncStatus(page)).toHaveText('All sent')
  expect((await world.marksOn(schoolToday()))['Asha Pawar']).toBe('absent')
})

test('on plain HTTP nothing is kept, and nothing is called saved until the server answers', async ({ page, world }) => {
  const insecure = 'http://school-lab.test'
  let reachable = true
  await page.route(`${insecure}/**`, async (route) => {
    if (!reachable) return route.abort()
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(insecure, world.url) }) })
  })
  await page.goto(insecure)
  await signIn(page, world.teacher.email)
  await takeRegister(page, '5-A', ['Bala Shinde'])
  await button(page, 'Asha Pawar: Present').click()
  reachable = false
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('cannot be reached')
  await expect(page.getByRole('status')).toHaveText('Not saved yet')
  reachable = true
  await button(page, 'Save').click()
  await expect(page.getByRole('status')).toHaveText('Sent')
  expect(await world.marksOn(schoolToday())).toMatchObject({ 'Asha Pawar': 'absent', 'Bala Shinde': 'absent' })
  expect(await page.evaluate(async () => [isSecureContext, await indexedDB.databases?.()])).toEqual([false, []])
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test("in a large school a teacher's own register does not wait for the rest", async ({ page, world }) => {
  const names = Array.from({ length: 300 }, (_, at) => `Pupil ${at},${at}`)
  const into = { schoolId: world.schoolId, classId: world.class6.id }
  await upload(world.admin, 'student/bulkUploadStudent', ['Name,Admission number', ...names].join('\n'), into)
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route('**/api/sync/pull', async (route) => {
    if (route.request().postDataJSON().cursor) await released
    await route.continue()
  })
  await page.goto(world.url)
  const firstPull = page.waitForResponse('**/api/sync/pull')
  await signIn(page, world.teacher.email)
  expect((await (await firstPull).json()).result.records.student).toHaveLength(3)
  await takeRegister(page, '5-A', ['Bala Shinde'])
  await expect.poll(async () => (await world.marksOn(schoolToday()))['Bala Shinde']).toBe('absent')

  await page.goto(`${world.url}/attendance/register?class=${world.class6.id}`)
  await expect(page.getByRole('main').getByRole('progressbar', { name: 'Loading' })).toBeVisible()
  release()
  await expect(page.getByRole('list', { name: 'Pupils' }).getByRole('listitem')).toHaveCount(301)
})

test("when the browser's storage is full, nothing is called saved and the taps stay", async ({ page, world }) => {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: world.url, quotaSize: 1 })
  await page.goto(world.url)
  await signIn(page, world.teacher.email)
  await registerLink(page, '5-A').click()
  await button(page, 'Bala Shinde: Present').click()
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('The disk may be full')
  await expect(page.getByRole('status')).toHaveText('Not saved yet')
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: world.url })
  await button(page, 'Save').click()
  await expect(page.getByRole('status')).toHaveText('Sent')
  expect((await world.marksOn(schoolToday()))['Bala Shinde']).toBe('absent')
})

test('a browser takes a new version while its tabs stay open', async ({ page, world }) => {
  const proxy = await startProxy(world.url)
  await page.goto(proxy.url)
  await signIn(page, world.teacher.email)
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 })
  const other = await page.context().newPage()
  await other.goto(proxy.url)

  proxy.mode = 'new-version'
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
  await expect(button(other, 'Use it now')).toBeVisible()
  // As a tab does that is still fetching its screens and pictures.
  await other.evaluate(() => void setInterval(() => fetch('/icon.svg').catch(() => {}), 20))
  const reloads = [other, page].map((tab) => tab.waitForEvent('load', { timeout: 60_000 }))
  await Promise.all([...reloads, button(page, 'Use it now').click()])

  await expect(registerLink(page, '5-A')).toBeVisible()
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull()
  proxy.close()
})
