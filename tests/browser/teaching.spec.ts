import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { password } from '../support/api'
import { axeFindings } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { button, field, menuItem, signIn } from '../support/screens'

test.use({ serviceWorkers: 'block' })

test('a quiz is typed and marked from paper, a book is scanned out and in, and a broken download resumes', async ({
  page,
  world,
}) => {
  const { teacher, principal, schoolId } = world
  await principal.call('library/addEditBook', { schoolId, title: 'Atlas', newCopies: ['41'] })
  await page.goto(world.url)
  await signIn(page, teacher.email)
  const type = (text) => page.keyboard.type(text)

  await menuItem(page, 'MCQ Management').click()
  await button(page, 'Add a quiz').click()
  await field(page, 'Title').fill('Sums')
  await button(page, 'Save').click()
  for (const typed of ['2 + 2?\n3\n4', '3 + 3?\n5\n6\n7']) {
    await button(page, 'Add a question').click()
    await type(typed)
    await page.getByLabel('B is right').last().check()
  }
  await button(page, 'Save').click()
  await button(page, 'Make it active').click()
  await page.getByRole('tab', { name: 'Enter answers' }).click()
  await field(page, 'Asha Pawar: 1').click()
  await type('b2c ba')
  await expect(page.getByRole('row', { name: 'चित्रा' })).toContainText('Unfinished')
  await button(page, 'Save 2 pupils').click()
  const means = async () => (await teacher.call('quizAnalytics/fetchQuizAnalytics')).items
  await expect.poll(means).toMatchObject([{ attempts: 2, mean: 1.5 }])

  await menuItem(page, 'Library Management').click()
  await expect(field(page, 'Issue or take back a book')).toBeFocused()
  await world.served.stop()
  await type('41\n')
  await expect(field(page, 'Who is taking "Atlas"?')).toBeFocused()
  await type('chitra\n')
  await expect(page.getByRole('row', { name: 'चित्रा पाटील Atlas 41' })).toBeVisible()
  await expect(field(page, 'Issue or take back a book')).toBeFocused()
  await type('41\n')
  await expect(page.getByText('No books are out.')).toBeVisible()
  await world.served.start()
  await page.reload()
  const loans = async () => (await teacher.call('library/fetchListOfBookIssued')).items
  await expect.poll(loans).toMatchObject([{ studentId: world.chitra.id, endedAs: 'returned' }])

  const buffer = randomBytes(9 * 1024 ** 2)
  await menuItem(page, 'Content Management').click()
  await button(page, 'Add content').click()
  await page.locator('input[type=file]').setInputFiles({ name: 'notes.odt', mimeType: 'text/plain', buffer })
  await button(page, 'Save').click()
  const starts = []
  await page.route('**/api/content/file/*', (route) =>
    starts.push(parseInt(route.request().url().split('?bytes=')[1]) / 1024 ** 2) === 2
      ? route.abort()
      : route.continue(),
  )
  await button(page, 'Keep on this computer').click()
  await button(page, 'Resume from 44%').click()
  await expect(page.getByText('Kept files use 9 MB')).toBeVisible()
  expect(starts).toEqual([0, 4, 4, 8])
  await page.getByRole('link', { name: 'notes' }).click()
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save a copy' }).click(),
  ])
  expect(readFileSync(await saved.path()).equals(buffer)).toBe(true)
})

test('a shuffled quiz from the bank is handed in when time runs out, and marked in the order of the paper', async ({
  page,
  world,
}) => {
  const { teacher, class5, asha } = world
  const save = (quiz) => teacher.call('quiz/createAndUpdateQuiz', { classId: class5.id, ...quiz })
  const ask = (text) => ({ text, options: ['No', 'Yes'], answer: 1 })
  await save({ title: 'Earlier', questions: ['One?', 'Two?', 'Three?'].map(ask) })
  const quiz = await save({ title: 'Timed', shuffle: true, minutes: 1, questions: [ask('One?')] })
  await teacher.call('library/addEditBookIssued', { studentId: asha.id, title: 'Atlas' })
  await page.clock.install()
  await page.goto(world.url)
  await signIn(page, teacher.email)
  await page.goto(`${world.url}/mcq-management/${quiz.id}?tab=questions`)
  await button(page, 'Question bank').click()
  await expect(page.getByRole('checkbox')).toHaveCount(2)
  await page.getByRole('checkbox', { name: 'Three?' }).check()
  await button(page, 'Add 1 question').click()
  await button(page, 'Save').click()
  await expect(page.getByText('The questions were saved.')).toBeVisible()
  await page.getByRole('tab', { name: 'Lab mode' }).click()
  await button(page, 'Hand over to pupils').click()
  await button(page, 'Asha Pawar').click()
  // Ever smaller draws put the last question first.
  await page.evaluate((draw) => void (Math.random = () => (draw *= 0.99)), 1)
  await button(page, 'Yes, start').click()
  await expect(page.getByRole('heading', { name: 'Three?' })).toBeVisible()
  expect(await axeFindings(page)).toEqual([])
  await button(page, 'B Yes').click()
  await button(page, 'Leave lab mode').click()
  await page.clock.runFor(60_000)
  await expect(page.getByText('Time is up, Asha Pawar.')).toBeVisible()
  await field(page, "Teacher's password").fill(password)
  await button(page, 'Yes, leave').click()
  const attempt = async () => (await teacher.call('quiz/fetchAllStudentByQuizId', { quizId: quiz.id })).items[0].attempt
  await expect.poll(attempt).toMatchObject({ answers: [null, 1], score: 1 })
  await expect(menuItem(page, 'Dashboard')).toBeVisible()
  await page.goto(`${world.url}/student-management/${asha.id}`)
  await expect(page.getByRole('row', { name: /^Timed .* 1 \/ 2 50%$/ })).toBeVisible()
  await expect(page.getByRole('row', { name: /^Atlas .* Due on/ })).toBeVisible()
})

test('a PDF is drawn inside the app, page by page', async ({ page, sample }) => {
  await page.goto(sample.url)
  await button(page, 'Teacher').click()
  await menuItem(page, 'Content Management').click()
  await page.getByRole('link', { name: 'Times tables' }).click()
  await expect(page.getByRole('group', { name: 'Page 1 of 3' })).toBeVisible()
  const drawn = () => page.locator('canvas').evaluate((canvas) => canvas.width > 300 && canvas.toDataURL())
  await expect.poll(drawn).toBeTruthy()
  const first = await drawn()
  await page.keyboard.press('ArrowRight')
  await expect.poll(drawn).not.toBe(first)
  await button(page, 'Full screen').click()
  await expect(page.locator(':fullscreen canvas')).toBeVisible()
  await button(page, 'Leave full screen').click()
  await expect(page.locator(':fullscreen')).toHaveCount(0)
})
