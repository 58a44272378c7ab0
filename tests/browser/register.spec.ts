import { addDays } from '../../src/shared/rules/days'
import { expect, test } from '../support/fixtures'
import { button, registerLink, sendNow, signIn, syncStatus, takeRegister } from '../support/screens'
import { schoolToday } from '../support/served'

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
