import { upload } from '../support/content'
import { expect, test } from '../support/fixtures'
import { png } from '../support/kolibri'
import { button, field, menuItem, signIn } from '../support/screens'

test.use({ serviceWorkers: 'block' })

test('each kind of question is typed and marked from paper, and two pupils with PINs share the computer that was handed over', async ({
  page,
  world,
}) => {
  const { teacher, class5, asha, bala } = world
  const classId = class5.id
  const quiz = await teacher.call('quiz/createAndUpdateQuiz', { classId, title: 'Kinds' })
  await page.goto(world.url)
  await signIn(page, teacher.email)
  await page.goto(`${world.url}/mcq-management/${quiz.id}?tab=questions`)
  const typed = {
    several: { Question: 'Even?', 'Option A': '2', 'Option B': '3', 'Option C': '4' },
    number: { Question: 'What is $\\pi$?', 'Right answer': '22/7', 'May be out by': '0.01' },
    text: { Question: 'Colour?', 'Right answer': 'green', 'Also right': 'हिरवा' },
  }
  const card = (number) => page.getByRole('group', { name: `Question ${number}` })
  for (const [at, [kind, boxes]] of Object.entries(typed).entries()) {
    await button(page, 'Add a question').click()
    await card(at + 1)
      .getByLabel('Kind of answer')
      .selectOption(kind)
    for (const [label, text] of Object.entries(boxes))
      await card(at + 1)
        .getByRole('textbox', { name: label, exact: true })
        .first()
        .fill(text)
  }
  await card(3).locator('input[type=file]').setInputFiles({ name: 'dot.png', mimeType: 'image/png', buffer: png })
  await expect(card(3).locator('img')).toBeVisible()
  await button(page, 'Save').click()
  await expect(card(1).getByRole('alert')).toHaveText('Tick the right answer.')
  for (const letter of 'AC') await card(1).getByLabel(`${letter} is right`).check()
  await button(page, 'Save').click()
  await expect(page.getByText('The questions were saved.')).toBeVisible()
  await page.getByRole('tab', { name: 'Enter answers' }).click()
  await page.getByLabel('चित्रा पाटील: 1').click()
  for (const answer of ['ca', '3.14', 'Green']) await page.keyboard.type(`${answer}\n`, { delay: 20 })
  await expect(page.getByRole('row', { name: 'चित्रा पाटील' }).getByRole('cell').last()).toHaveText('3')

  const { result: item } = await upload(teacher, { classId, title: 'Leaf', fileName: 'leaf.png' }, png)
  const steps = [{ contentId: item.id }, { quizId: quiz.id, mode: 'test' }]
  const lesson = await teacher.call('lesson/addEditLesson', {
    classIds: [classId],
    title: 'Leaves',
    status: 'open',
    steps,
  })
  await page.goto(`${world.url}/content-management/lessons/${lesson.id}?tab=lab`)
  await page.getByRole('switch', { name: 'Ask for a PIN' }).click()
  await button(page, 'Show the PINs').click()
  const pinOf = async ({ name }) => /\d{3}/.exec(await page.getByRole('group', { name }).textContent())[0]
  const pins = [await pinOf(asha), await pinOf(bala)]
  await button(page, 'Close').click()
  await button(page, 'Begin the period').click()
  await button(page, 'Hand over to pupils').click()
  await button(page.getByRole('dialog'), 'Hand over to pupils').click()

  const press = async (pin) => {
    for (const digit of pin) await button(page, digit).click()
  }
  await button(page, asha.name).click()
  await press(pins[0] === '111' ? '222' : '111')
  await expect(page.getByRole('alert')).toContainText('That is not your PIN.')
  await press(pins[0])
  await button(page, 'Add a friend').click()
  await button(page, bala.name).click()
  await press(pins[1])
  for (const name of [/^Leaves/, /1. Leaf/, 'I have finished', /2. Kinds/, bala.name]) await button(page, name).click()
  await expect(page.getByRole('heading', { name: 'Are you Bala Shinde?' })).toBeVisible()
  const done = async () =>
    (await teacher.call('lesson/fetchProgress', { lessonId: lesson.id })).rows.map((row) => row.done)
  await expect.poll(done).toEqual([1, 1, 0])
  expect(await page.evaluate(() => localStorage.getItem('shala-desk.session'))).toBeNull()
  for (const name of ['Next pupil', 'Leave lab mode', 'Yes, leave']) await button(page, name).click()
  await expect(page).toHaveURL(/\/auth\/login$/)
})

test("on plain HTTP, which has no outbox, a pupil's answers still wait for the server", async ({ page, world }) => {
  const {
    teacher,
    class5: { id: classId },
    asha,
  } = world
  const questions = [{ text: 'Two and two?', answer: { value: 4 } }]
  const { id: quizId } = await teacher.call('quiz/createAndUpdateQuiz', { classId, title: 'Sums', questions })
  const lesson = { classIds: [classId], title: 'Adding', status: 'open', steps: [{ quizId, mode: 'test' }] }
  const { id: lessonId } = await teacher.call('lesson/addEditLesson', lesson)
  const insecure = 'http://school-lab.test'
  let reachable = true
  await page.route(`${insecure}/**`, async (route) => {
    const url = route.request().url().replace(insecure, world.url)
    await (reachable || !url.includes('/api/')
      ? route.fulfill({ response: await route.fetch({ url }) })
      : route.abort())
  })
  await page.goto(insecure)
  await page.getByRole('link', { name: 'Join a quiz' }).click()
  await field(page, "The code on the teacher's screen").fill((await teacher.call('lesson/openClass', { classId })).code)
  for (const name of ['Join', asha.name]) await button(page, name).click()
  reachable = false
  for (const name of ['Yes', /^Adding/, /1. Sums/, 'Yes, start']) await button(page, name).click()
  await field(page, 'Type the number').fill('4')
  for (const name of ['Next', 'Hand in', 'Keep going']) await button(page, name).click()
  await expect(button(page, 'Keep going')).toBeHidden()
  for (const name of ['Next pupil', 'Leave lab mode', 'Yes, leave']) await button(page, name).click()
  await expect(page.getByText("Pupils' work must reach the server first.")).toBeVisible()
  await page.reload()
  reachable = true
  await expect
    .poll(async () => (await teacher.call('lesson/fetchProgress', { lessonId })).rows[0].steps[0].score)
    .toBe(1)
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test("a board that was drawn offline reaches its teacher's other computer, and so does its deletion", async ({
  page,
  browser,
  world,
}) => {
  const { teacher } = world
  const other = await (await browser.newContext({ serviceWorkers: 'block' })).newPage()
  async function openBoards(one) {
    await one.goto(world.url)
    await signIn(one, teacher.email)
    await menuItem(one, 'Whiteboard').click()
    await one.getByTitle(/^Draw/).click()
  }
  async function draw(one, down) {
    const { x, y, width } = await one.locator('canvas.interactive').boundingBox()
    await one.mouse.move(x + width - 200, y + down)
    await one.mouse.down()
    await one.mouse.move(x + width - 80, y + down + 30, { steps: 3 })
    await one.mouse.up()
  }
  const comeOnline = (one) => one.evaluate(() => dispatchEvent(new Event('online')))
  async function strokes() {
    const [board, another] = await teacher.call('whiteboard/fetchAllBoards')
    const { drawing } = board && !another ? await teacher.call('whiteboard/fetchBoard', board) : {}
    return drawing && JSON.parse(drawing).elements.length
  }

  await openBoards(page)
  await draw(page, 150)
  await expect(page.getByRole('status')).toHaveText('Sent')
  await page.route('**/api/**', (route) => route.abort())
  await draw(page, 200)
  await expect(page.getByRole('status')).toHaveText('Saved on this computer')
  await menuItem(page, 'Dashboard').click()
  await openBoards(other)
  await expect(field(other, 'Whiteboard')).toHaveValue('Board 1')
  await draw(other, 250)
  await expect.poll(strokes).toBe(2)
  await page.unrouteAll()
  await comeOnline(page)
  await expect.poll(strokes).toBe(3)

  await button(other, 'Rename').click()
  await field(other, 'Name').fill('Rivers')
  await button(other, 'Save').click()
  await expect.poll(async () => (await teacher.call('whiteboard/fetchAllBoards'))[0].name).toBe('Rivers')
  expect(await strokes()).toBe(3)
  await menuItem(page, 'Whiteboard').click()
  await expect(field(page, 'Whiteboard')).toHaveValue('Rivers')
  await button(other, 'Delete').first().click()
  await button(other.getByRole('dialog'), 'Delete').click()
  await expect.poll(strokes).toBeNull()
  await comeOnline(page)
  await expect(field(page, 'Whiteboard')).toHaveValue('Board 1')
  await other.context().close()
})
