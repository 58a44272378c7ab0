// What release 6f93d0c left in a browser must open whole in every later one. The fixtures are never changed.
import { test as base, expect } from '@playwright/test'
import { loadStorage } from '../support/browser-storage'
import { emails, frozenJson, frozenNow, ids, serveFrozen } from '../support/first-release'
import { expectSentWork, expectWaitingWorkApplied } from '../support/first-release-work'
import { button, field, menuItem, pupilTile, registerLink, signIn, syncStatus } from '../support/screens'

const test = base.extend({
  /** Restored, so it lacks what the browser sent after the backup was made. */
  async restored({ page }, use) {
    const served = await serveFrozen('plain.shala-backup')
    await page.clock.setSystemTime(frozenNow)
    await use(served)
    await served.close()
  },
})
test.use({ serviceWorkers: 'block' })

const pixelsOnBoard = (page) =>
  page.locator('canvas.static').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    const count = (isWanted) =>
      data.filter((red, at) => at % 4 === 0 && data[at + 3] > 0 && isWanted(red, data[at + 1]))
    return {
      hasInk: count((red, green) => red < 100 && green < 100).length > 200,
      hasGreenPicture: count((red, green) => red < 50 && green > 150).length > 2000,
    }
  })

test('the cache, board and outbox open with no server, and the work then arrives', async ({ page, restored }) => {
  await loadStorage(page, restored.url, frozenJson('browser.json.gz'))
  await page.route('**/api/**', (route) => route.abort())
  await page.goto(restored.url)
  await signIn(page, emails.teacher)
  await expect(syncStatus(page)).toHaveText('5 need attention')
  await registerLink(page, '5-A').click()
  // The names are from the cache, all but the last, which like the marks is from the outbox.
  await expect(pupilTile(page, 'Asha Pawar', 'Late')).toBeVisible()
  await expect(pupilTile(page, 'चित्रा पाटील', 'Absent')).toBeVisible()
  await expect(pupilTile(page, 'Nisha Kadam', 'Present')).toBeVisible()
  await page.goto(`${restored.url}/student-management/${ids.asha}`)
  for (const detail of ['11 Namuna Lane, Hilltop', 'Rekha S. Pawar']) await expect(page.getByText(detail)).toBeVisible()

  await menuItem(page, 'Whiteboard').click()
  await expect(field(page, 'Whiteboard')).toHaveValue('Rivers of the west')
  await expect.poll(() => pixelsOnBoard(page)).toEqual({ hasInk: true, hasGreenPicture: true })

  await expectSentWork(expect, restored.api, [])
  await page.unrouteAll()
  await page.reload()
  await expect(() => expectWaitingWorkApplied(expect, restored.api)).toPass({ timeout: 20_000 })
  await expectSentWork(expect, restored.api, ['browser'])
})

test("a lab computer's unsent answers are scored, and its unfinished sitting goes on", async ({ page, restored }) => {
  const teacher = await restored.api.signIn(emails.teacher)
  async function sittings() {
    const { items } = await teacher.call('quiz/fetchAllStudentByQuizId', { quizId: ids.labQuiz })
    return items.flatMap(({ name, attempt }) => (attempt ? [[name, attempt.answers, attempt.score]] : []))
  }
  expect(await sittings()).toEqual([])
  await loadStorage(page, restored.url, frozenJson('lab-computer.json'))
  await page.goto(restored.url)
  const unsent = [
    ['Asha Pawar', [1, 0], 2],
    ['Bala Shinde', [0, 0], 1],
  ]
  await expect.poll(sittings).toEqual(unsent)

  await expect(page.getByRole('heading', { name: 'Which flows east?' })).toBeVisible()
  await button(page, 'Next').click()
  await button(page, 'Hand in').click()
  await expect.poll(sittings).toEqual([...unsent, ['चित्रा पाटील', [1, null], 1]])
})
