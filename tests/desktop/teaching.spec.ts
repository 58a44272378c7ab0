import { filmAClip } from '../support/content'
import { scannedPdf } from '../support/scanned-pdf'
import { createHash, randomBytes } from 'node:crypto'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { expect, test } from '../support/fixtures'
import { button, choose, field, menuItem, registerLink, signIn } from '../support/screens'
import { password } from '../support/api'
import { axeFindings } from './still-axe'

async function teachersPc(newPc, world) {
  const pc = await newPc()
  await pc.join(world.url, world.key)
  await signIn(pc.page, world.teacher.email)
  await expect(registerLink(pc.page, '5-A')).toBeVisible()
  return pc
}

async function begin(page, name) {
  await button(page, name).click()
  await button(page, 'Yes, start').click()
}

async function answer(page, ...options) {
  for (const option of options) {
    await button(page, new RegExp(` ${option}$`)).click()
    await expect(page.getByRole('button', { pressed: true })).toContainText(option)
    await button(page, 'Next').click()
  }
}

async function sit(page, name, ...options) {
  await begin(page, name)
  await answer(page, ...options)
  await button(page, 'Hand in').click()
}

const scoreOf = (page, name) => page.getByRole('row', { name }).getByRole('button')

test('pupils sit an imported quiz offline through a power cut, and a corrected key changes their scores', async ({
  newPc,
  world,
}) => {
  const { teacher, class5, served } = world
  const quiz = await teacher.call('quiz/createAndUpdateQuiz', { classId: class5.id, title: 'Rivers', status: 'active' })
  const form = new FormData()
  form.append('options', JSON.stringify({ quizId: quiz.id }))
  form.append(
    'file',
    new Blob(['Longest?\nA. Ganga\nB. Tapi\nANSWER: A\n\nFlows west?\nA. Kaveri\nB. Narmada\nANSWER: A\n']),
    'rivers.txt',
  )
  expect(await teacher.call('quiz/bulkUploadMCQ', form)).toMatchObject({ written: true })
  await world.admit('Zoya Mulla')
  const pc = await teachersPc(newPc, world)
  await menuItem(pc.page, 'MCQ Management').click()
  await pc.page.getByRole('link', { name: 'Rivers' }).click()
  await button(pc.page, 'Show the code').click()
  const code = await pc.page.getByRole('status').textContent()
  expect(await axeFindings(pc.page)).toEqual([])

  const other = await newPc()
  await other.join(world.url, world.key)
  await other.page.getByRole('link', { name: 'Join a quiz' }).click()
  await field(other.page, "The code on the teacher's screen").fill(code)
  await button(other.page, 'Join').click()
  await begin(other.page, 'Zoya Mulla')

  await served.stop()
  await answer(other.page, 'Tapi', 'Kaveri')
  await button(other.page, 'Hand in').click()
  await button(pc.page, 'Hand over to pupils').click()
  await sit(pc.page, 'Asha Pawar', 'Ganga', 'Narmada')
  await begin(pc.page, 'Bala Shinde')
  await answer(pc.page, 'Ganga')
  await expect(pc.page.getByText('Question 2 of 2')).toBeVisible()
  await pc.kill()
  const page = await pc.start()
  await expect(page.getByRole('heading', { name: 'Flows west?' })).toBeVisible()
  await page.goto('app://shala-desk/student-management')
  await expect(page).toHaveURL(/\/lab$/)
  await answer(page, 'Kaveri')
  await button(page, 'Hand in').click()
  await expect(button(page, 'Asha Pawar')).toBeDisabled()
  expect(await axeFindings(page)).toEqual([])
  await sit(page, 'चित्रा पाटील', 'Tapi', 'Narmada')

  await button(page, 'Leave lab mode').click()
  await field(page, "Teacher's password").fill('a guess')
  await button(page, 'Yes, leave').click()
  await expect(page.getByText('password is wrong')).toBeVisible()
  expect(await axeFindings(page)).toEqual([])
  await field(page, "Teacher's password").fill(password)
  await button(page, 'Yes, leave').click()
  await expect(menuItem(page, 'Dashboard')).toBeVisible()

  await served.start()
  await button(other.page, 'Leave lab mode').click()
  await button(other.page, 'Yes, leave').click()
  await expect(other.page).toHaveURL(/\/auth\/login$/)
  await page.evaluate(() => window.shalaDesk.invoke('syncNow', []))
  const names = ['Asha Pawar', 'Bala Shinde', 'चित्रा पाटील', 'Zoya Mulla']
  const expectScores = (...scores) =>
    Promise.all(names.map((name, at) => expect(scoreOf(page, name)).toHaveText(`${scores[at]} / 2`)))
  await expectScores(1, 2, 0, 1)
  await page.getByRole('tab', { name: 'Questions' }).click()
  await page.getByRole('group', { name: 'Question 2' }).getByLabel('B is right').check()
  await button(page, 'Save').click()
  await page.getByRole('tab', { name: 'Results' }).click()
  await expectScores(2, 1, 1, 0)

  const filePath = join(pc.profile, 'paper.pdf')
  await pc.app.evaluate(({ dialog }, chosen) => void (dialog.showSaveDialog = async () => chosen), { filePath })
  await page.getByRole('tab', { name: 'Print' }).click()
  await button(page, 'Save as PDF').click()
  await expect(page.getByText('The PDF was saved.')).toBeVisible()
  const pdf = await getDocument(new Uint8Array(readFileSync(filePath))).promise
  const printed = (await (await pdf.getPage(1)).getTextContent()).items.map(({ str }) => str).join('')
  expect([pdf.numPages, printed.includes('Narmada'), printed.includes('Dashboard')]).toEqual([1, true, false])
})

test("a PDF's pages are drawn in the desktop app, a scan's too", async ({ newPc }) => {
  const { page } = await newPc()
  await button(page, 'Look around with sample data').click()
  await expect(page.getByPlaceholder('Enter product key')).not.toBeEmpty()
  await button(page, 'Proceed').click()
  await button(page, 'Teacher').click()
  await menuItem(page, 'Content Management').click()
  await page.getByRole('link', { name: 'Times tables' }).click()
  await expect.poll(() => inkOn(page, '[aria-label="Page 1 of 3"] canvas')).toBeGreaterThan(1000)

  await menuItem(page, 'Content Management').click()
  await button(page, 'Add content').click()
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'scan.pdf', mimeType: 'application/pdf', buffer: scannedPdf() })
  await button(page, 'Save').click()
  await page.getByRole('link', { name: 'scan' }).click()
  await expect.poll(() => inkOn(page, '[aria-label="Page 1 of 2"] canvas')).toBeGreaterThan(1000)
  await button(page, 'Next').click()
  await expect(page.getByText('A picture on this page cannot be shown here.')).toBeVisible()
})

async function expectToPlay(page) {
  await page.getByRole('link', { name: 'clip' }).click()
  await page.locator('video').evaluate((video) => video.play())
  await expect.poll(() => page.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(0.1)
}

const inkOn = (page, selector = 'canvas.static') =>
  page.locator(selector).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return data.filter((value, at) => at % 4 === 0 && value < 100 && data[at + 3] > 0).length
  })

test('with the server stopped, a kept video plays and a drawing survives a power cut', async ({ newPc, world }) => {
  const pc = await teachersPc(newPc, world)
  let { page } = pc
  const complaints = []
  page.on('request', (request) => /^https?:/.test(request.url()) && complaints.push(request.url()))
  page.on('console', (message) => message.text().includes('Content Security Policy') && complaints.push(message.text()))
  await menuItem(page, 'Content Management').click()
  await button(page, 'Add content').click()
  const [gone, clip] = ['gone.webm', 'clip.webm'].map((name) => join(pc.profile, name))
  const film = Buffer.concat([Buffer.from(await filmAClip(page)), randomBytes(1_500_000)])
  for (const file of [gone, clip]) writeFileSync(file, film)
  expect(await page.evaluate((path) => window.shalaDesk.uploadFromDisk('forged', { path }), clip)).toBe(false)
  await page.locator('input[type=file]').setInputFiles(gone)
  await expect(field(page, 'Title')).toHaveValue('gone')
  // A chosen file's size is read when it is first asked for.
  await page.locator('input[type=file]').evaluate(({ files }) => files[0].size)
  rmSync(gone)
  await button(page, 'Save').click()
  await expect(page.getByText('The file could not be read.')).toBeVisible()
  await page.locator('input[type=file]').setInputFiles(clip)
  await button(page, 'Save').click()
  await expectToPlay(page)
  const [{ hash }] = (await world.teacher.call('content/fetchContentByClassAndType')).items
  expect(hash).toBe(createHash('sha256').update(film).digest('hex'))
  await button(page, 'Keep on this computer').click()
  await expect(page.getByText('✓ On this computer')).toBeVisible()

  await menuItem(page, 'Whiteboard').click()
  await page.getByTitle(/^Draw/).click()
  expect(await inkOn(page)).toBe(0)
  const { x, y, width, height } = await page.locator('canvas.interactive').boundingBox()
  await page.mouse.move(x + width - 200, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width - 80, y + height / 2 + 40, { steps: 5 })
  await page.mouse.up()
  await page.getByTitle(/^Text/).click()
  await page.mouse.click(x + width - 200, y + height / 2 - 60)
  await page.locator('.excalidraw-wysiwyg').fill('Rivers')
  await page.keyboard.press('Escape')
  await button(page, 'Save into Content').click()
  await button(page, 'Save').click()
  await expect(page.getByText('"Board 1" is in Content.')).toBeVisible()
  await expect(page.getByRole('status')).toHaveText(/^(Saved on this computer|Sent)$/)
  expect(await page.evaluate(async () => (await document.fonts.load('20px Excalifont', 'R')).length)).toBe(1)
  await button(page, 'New board').click()
  await expect.poll(() => inkOn(page)).toBe(0)
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByTitle(/^Insert image/).click()])
  await chooser.setFiles('resources/icon.png')
  await expect(page.locator('canvas.interactive')).toHaveCSS('cursor', /url/)
  await page.mouse.click(x + width - 300, y + height / 2)
  await expect.poll(() => inkOn(page)).toBeGreaterThan(10_000)
  const exported = pc.app.evaluate(
    ({ session, nativeImage }, path) =>
      new Promise((resolve) =>
        session.defaultSession.once('will-download', (_event, item) => {
          item.setSavePath(path)
          item.once('done', () => resolve([item.getFilename(), nativeImage.createFromPath(path).getSize().width > 400]))
        }),
      ),
    join(pc.profile, 'board.png'),
  )
  await button(page, 'Export as PNG').click()
  expect(await exported).toEqual(['Board 2.png', true])
  await expect(page.getByRole('status')).toHaveText(/^(Saved on this computer|Sent)$/)
  expect(complaints).toEqual([])

  await world.served.stop()
  await pc.kill()
  page = await pc.start()
  await menuItem(page, 'Whiteboard').click()
  await expect.poll(() => inkOn(page)).toBeGreaterThan(10_000)
  await choose(page, 'Whiteboard', 'Board 1')
  await expect.poll(() => inkOn(page).then((ink) => ink > 200 && ink < 10_000)).toBe(true)
  await menuItem(page, 'Content Management').click()
  await expect(page.getByRole('link', { name: 'Board 1' })).toBeVisible()
  await expectToPlay(page)
})
