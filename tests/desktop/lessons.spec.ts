import { rmSync } from 'node:fs'
import { filmAClip } from '../support/content'
import { expect, test } from '../support/fixtures'
import { scratchFolder } from '../support/folders'
import { epub, exercise, png, writeExport } from '../support/kolibri'
import { pryingLesson } from '../support/prying-lesson'
import { button, field, menuItem, signIn } from '../support/screens'
import { axeFindings } from './still-axe'

test.use({ serviceWorkers: 'block' })

const questions = [
  { text: 'Longest river?', options: ['Ganga', 'Tapi'], answer: 0 },
  { text: 'Which flow west?', options: ['Tapi', 'Kaveri', 'Narmada'], answer: [0, 2] },
  { text: 'What is $7 \\div 2$?', answer: { value: 3.5 } },
]

const tap = (page, name) => button(page, new RegExp(name)).click()
const insideLesson = (page) => page.frameLocator('iframe').frameLocator('iframe')

async function join(page, code) {
  await page.getByRole('link', { name: 'Join a lesson' }).click()
  await field(page, "The code on the teacher's screen").fill(code)
  await button(page, 'Join').click()
}

async function sitDown(page, name) {
  await button(page, name).click()
  await button(page, 'Yes').click()
  await tap(page, '^Water cycle')
}

async function watch(page) {
  await tap(page, '1. Rain')
  await expect
    .poll(() => page.locator('video').evaluate(({ textTracks }) => textTracks[0]?.cues?.[0]?.text))
    .toBe('पाऊस')
  await page.locator('video').evaluate((video) => video.play())
  await expect.poll(() => page.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(0.1)
  await button(page, 'I have finished').click()
}

async function play(page) {
  await tap(page, '2. Game')
  const heading = insideLesson(page).getByRole('heading')
  await expect(heading).toHaveText('Own: नमस्ते 42 1 7. Got: nothing')
  await expect(heading).toHaveCSS('color', 'rgb(0, 0, 200)')
  await insideLesson(page).getByRole('link', { name: 'More' }).click()
  await button(insideLesson(page), 'Away').click({ noWaitAfter: true })
  await button(page, 'I have finished').click()
}

async function practise(page, answer, verdict) {
  await (answer === 'one half' ? tap(page, answer) : field(page, 'Type the number').fill(answer))
  await button(page, 'Check').click()
  await expect(page.getByRole('status')).toContainText(verdict)
  await button(page, 'Next').click()
}

async function choose(page, ...options) {
  for (const option of options) await tap(page, ` ${option}$`)
  await button(page, 'Next').click()
}

async function handIn(page, number) {
  await expect(page.locator('.katex')).toBeVisible()
  await field(page, 'Type the number').fill(number)
  await button(page, 'Next').click()
  await button(page, 'Hand in').click()
  await expect(page.getByRole('status')).toContainText('Your answers are handed in')
}

test('a teacher imports an export and makes a lesson, and three pupils work through it: in the app, in a browser, and through a power cut', async ({
  page,
  browser,
  newPc,
  world,
}) => {
  test.setTimeout(240_000)
  const { teacher, class5, served } = world
  const quiz = await teacher.call('quiz/createAndUpdateQuiz', {
    classId: class5.id,
    title: 'Rivers',
    status: 'draft',
    questions,
  })
  await page.goto(world.url)
  const { zip, heard } = await pryingLesson()
  const video = [
    { extension: 'webm', bytes: Buffer.from(await filmAClip(page)) },
    { extension: 'png', bytes: png, thumbnail: 1 },
    { extension: 'vtt', bytes: 'WEBVTT\n\n00:00.000 --> 00:05.000\nपाऊस', language: 'mr' },
  ]
  const item = (title, kind, extension, bytes, more = {}) => ({ title, kind, files: [{ extension, bytes, ...more }] })
  const water = [
    { title: 'Rain', kind: 'video', files: video },
    item('Game', 'html5', 'zip', zip),
    item('Halves', 'exercise', 'perseus', exercise),
    item('Story', 'document', 'epub', epub),
    item('Lost', 'video', 'mp4', 'lost', { stored: null }),
  ]
  const drive = writeExport(scratchFolder(), [
    { title: 'Science', children: [{ title: 'Water', children: water }] },
    { title: 'Art', children: [item('Colours', 'document', 'pdf', 'colours')] },
  ])

  await signIn(page, teacher.email)
  await menuItem(page, 'Content Management').click()
  await page.getByRole('link', { name: 'Import a folder' }).click()
  await page.locator('input[type=file]').setInputFiles(drive)
  await page.getByRole('checkbox', { name: 'Art' }).uncheck()
  await expect(page.getByText(/^These need .* The server has .* free/)).toBeVisible()
  await expect(page.getByRole('row', { name: 'Lost' })).toContainText('Its file is not in this export.')
  await button(page, 'Import').click()
  await expect(page.getByRole('status')).toHaveText('Added: 4 · Already on the shelf: 0 · Still to add: 0')
  rmSync(drive, { recursive: true })

  await page.getByRole('link', { name: 'Lessons', exact: true }).click()
  await button(page, 'Make a lesson').click()
  await field(page, 'Title').fill('Water cycle')
  for (const title of ['Rain', 'Game', 'Halves', 'Rivers']) await tap(page, `^${title}`)
  await page.getByRole('group', { name: 'Rivers' }).getByText('Test').click()
  await button(page, 'Save').click()
  await tap(page, '1. Rain')
  await expect(page.getByText('Test Author, Test Trust · CC BY')).toBeVisible()
  await button(page, 'Open the lesson').click()
  await button(page, 'Begin the period').click()
  const code = await page.getByRole('status').textContent()
  await button(page, 'Get this lesson ready').click()
  await page.getByRole('switch', { name: 'Let pupils explore the shelf' }).click()

  const pc = await newPc()
  await pc.join(world.url, world.key)
  await join(pc.page, code)
  const phone = await (
    await browser.newContext({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' })
  ).newPage()
  await phone.goto(world.url)
  await join(phone, code)
  await expect(page.getByText('Ready on 2 of 2 computers')).toBeVisible({ timeout: 30_000 })

  await sitDown(pc.page, 'Asha Pawar')
  await watch(pc.page)
  await play(pc.page)
  await tap(pc.page, '3. Halves')
  await practise(pc.page, 'one half', 'Fewer parts are larger parts.')
  await practise(pc.page, '1/2', 'Right!')
  await button(pc.page, 'Next').click()
  await tap(pc.page, '4. Rivers')
  await button(pc.page, 'Yes, start').click()
  await choose(pc.page, 'Ganga')
  await choose(pc.page, 'Tapi', 'Narmada')
  await handIn(pc.page, '3.5')
  await button(pc.page, 'Next pupil').last().click()

  await sitDown(phone, 'Bala Shinde')
  await watch(phone)
  await play(phone)
  expect(await axeFindings(phone)).toEqual([])
  await tap(phone, '3. Halves')
  await practise(phone, 'one half', 'Right!')
  for (const wrong of ['2', '50']) await practise(phone, wrong, 'Right answer: 0.5')
  expect([await axeFindings(phone), await phone.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
    [],
    360,
  ])
  await button(phone, 'Go back').click()
  await tap(phone, '4. Rivers')
  await button(phone, 'Yes, start').click()
  await choose(phone, 'Ganga')
  await choose(phone, 'Tapi')
  await handIn(phone, '3')
  await phone.goto(`${world.url}/student-management`)
  await expect(phone).toHaveURL(/\/learn$/)
  for (const _ of [1, 2]) await button(phone, 'Go back').click()
  for (const name of ['^Explore', '^Science / Water']) await tap(phone, name)
  await expect(button(phone, 'Story')).toBeVisible()
  await tap(phone, '^Story')
  await expect(insideLesson(phone).getByRole('heading')).toHaveText('नदीचा उगम')
  await button(phone, 'Next').click()
  await expect(insideLesson(phone).getByRole('heading')).toHaveText('The sea')

  await expect(pc.page.getByRole('status')).toHaveText('Next for the test: चित्रा पाटील')
  expect(await axeFindings(pc.page)).toEqual([])
  await served.stop()
  await sitDown(pc.page, 'चित्रा पाटील')
  await watch(pc.page)
  await play(pc.page)
  await tap(pc.page, '4. Rivers')
  await button(pc.page, 'Yes, start').click()
  await choose(pc.page, 'Tapi')
  await expect(pc.page.getByText('Question 2 of 3')).toBeVisible()
  await pc.kill()
  await pc.start()
  await choose(pc.page, 'Narmada', 'Tapi')
  await handIn(pc.page, '७/२')
  await served.start()
  await pc.page.evaluate(() => window.shalaDesk.invoke('syncNow', []))

  await page.getByRole('tab', { name: 'Progress' }).click()
  const cellsOf = (name) => page.getByRole('row', { name }).getByRole('cell')
  await expect(cellsOf('Asha Pawar')).toHaveText(['✓', '✓', '✓', '3 / 3'])
  await expect(cellsOf('Bala Shinde')).toHaveText(['✓', '✓', 'Stuck on question 2', '1 / 3'])
  await expect(cellsOf('चित्रा पाटील')).toHaveText(['✓', '✓', '–', '2 / 3'])
  expect(await teacher.call('quizAnalytics/fetchQuizAnalyticWithId', { id: quiz.id })).toMatchObject({
    attempts: 3,
    mean: 2,
    questions: [
      { facility: 2 / 3, optionCounts: [2, 1] },
      { facility: 2 / 3, optionCounts: [3, 0, 2] },
      { facility: 2 / 3 },
    ],
  })
  await button(page, 'Give them a follow-up lesson').click()
  await expect(page.getByRole('link', { name: 'See their follow-up lesson' })).toBeVisible()
  expect((await teacher.call('lesson/fetchAllLessons')).items[0]).toMatchObject({
    studentIds: [world.bala.id],
    steps: { length: 3 },
  })

  await page.getByRole('tab', { name: 'In the lab' }).click()
  await button(page, 'End the period').click()
  await button(page.getByRole('dialog'), 'End the period').click()
  for (const one of [pc.page, phone])
    await expect(one.getByRole('heading', { name: 'The period is over.' })).toBeVisible({ timeout: 15_000 })
  expect(heard).toEqual([])
  await phone.context().close()
})
