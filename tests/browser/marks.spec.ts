import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { axeFindings } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { button, choose, field, menuItem, sendNow, signIn, syncStatus } from '../support/screens'

const tab = (page, name) => page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name, exact: true })

async function totalsOf({ principal, class5 }, classId = class5.id) {
  const { rows } = await principal.call('assessment/fetchResults', { classId, term: 'term1' })
  return rows.map(({ subjects }) => subjects[0].total)
}

test('a term entered offline on a phone becomes cards, and a correction a revision', async ({ page, world }) => {
  const { schoolId, principal, class5 } = world
  await principal.call('assessment/addEditScheme', {
    schoolId,
    standards: ['5'],
    preset: 'maharashtra-cce',
    usualSubjects: ['Mathematics'],
  })
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto(world.url)
  await signIn(page, world.teacher.email)
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 90_000 })
  await world.served.stop()
  await page.goto(`${world.url}/class-management/marks`)

  await button(page, 'Add an assessment').click()
  await page.setViewportSize({ width: 640, height: 360 })
  await expect(page.locator('main table')).toBeAttached()
  await page.setViewportSize({ width: 360, height: 640 })
  // The phone was turned, and the form is still open.
  await button(page.getByRole('dialog'), 'Cancel').click()

  const pad = page.getByRole('dialog')
  const press = async (keys) => {
    for (const key of keys.split(' ')) await button(pad.getByRole('group', { name: 'Number pad' }), key).click()
  }
  await button(page, /^Oral work \(10\)/).click()
  // 9 cannot go on, so it moves on by itself, and the half still belongs to it.
  await press('9 ½ 1 2')
  await expect(pad.getByRole('alert')).toHaveText('12 is more than the maximum, 10.')
  expect(await axeFindings(page)).toEqual([])
  await press('1 Next Absent')
  for (const keys of ['1 5 7 8', '1 4 7 Exempt', '1 0 5 5', '9 5 5', '3 3 2 0 9']) {
    await button(pad, 'Next assessment').click()
    await press(keys)
  }
  await expect(pad.getByRole('status')).toHaveText('Saved on this computer')
  await page.reload()
  await expect(button(pad, 'Asha Pawar 33')).toBeVisible()
  await button(pad, 'Close').click()
  await expect(syncStatus(page)).toHaveText('7 changes waiting')

  await tab(page, 'Learning levels').click()
  await button(page.getByRole('group', { name: 'Bala Shinde' }), 'Word').click()
  await page.getByText('Groups').click()
  await expect(page.getByRole('region', { name: 'Word (1)' })).toContainText('Bala Shinde')
  await tab(page, 'Progress cards').click()
  await expect(page.getByRole('article', { name: 'Asha Pawar' })).toContainText('Draft: not issued')
  await page.getByText('Remarks', { exact: true }).click()
  await button(page, 'Write: Asha Pawar').click()
  await field(page, "Teacher's remark").fill('Asha leads her group. Reads well.')
  await button(page, 'Save, and next pupil').click()
  await button(pad, 'Reads well.').click()
  await expect(button(pad, /leads her group/)).toHaveCount(0)
  await button(page, 'Save, and next pupil').click()
  await button(pad, 'Cancel').click()

  await world.served.start()
  await sendNow(page)
  await expect(syncStatus(page)).toHaveText('All sent')
  expect(await totalsOf(world)).toEqual([91, 45, 33])
  const issue = async (label) => {
    await button(page, label).click()
    await button(page, 'Issue them').click()
    await expect(page.getByRole('status')).toHaveText('Issued: 3. Ready to issue: 0.')
  }
  await page.getByText('Cards', { exact: true }).click()
  await issue('Issue the cards')
  const card = page.getByRole('article', { name: 'Bala Shinde' })
  await expect(card).toContainText(/20\/50\s*25\/50\s*45\s*C2.*Reads well\..*Issued on/s)

  await tab(page, 'Marks').click()
  await button(page, /^Written \(40\)/).click()
  await button(pad, 'Bala Shinde 20').click()
  await press('3 0')
  await button(pad, 'Close').click()
  await tab(page, 'Progress cards').click()
  await expect(page.getByRole('status')).toContainText('Corrected since they were issued: Bala Shinde')
  await expect(card).toContainText(/45\s*C2/)
  await issue('Issue the revisions')
  await expect(card).toContainText(/55\s*C1.*Revision 2, issued on .* It replaces the earlier card\./s)
  const { cards } = await principal.call('assessment/issueCards', { classId: class5.id, term: 'term1' })
  expect(cards.map(({ revision }) => revision)).toEqual([1, 2, 1])

  const pages = async () =>
    (await getDocument({ data: new Uint8Array(await page.pdf({ preferCSSPageSize: true })) }).promise).numPages
  expect(await pages()).toBe(3)
  await choose(page, 'Size', 'Half A4')
  await choose(page, 'Language', 'मराठी')
  await choose(page, 'Marks', 'Grades only')
  await expect(card.getByRole('row').nth(1)).toHaveText('गणितक-1')
  expect(await pages()).toBe(2)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})

test.describe(() => {
  test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] })

  test('a head confirms a preset, and fills two standards in one grid as in a spreadsheet', async ({ page, world }) => {
    const { principal, class5, class6, asha } = world
    for (const { id } of [class5, class6])
      await principal.call('class/addEditClass', { id, classTeacherId: principal.id })
    const questions = [0, 1].map((answer) => ({ text: `Which is ${answer}?`, options: ['0', '1'], answer }))
    const quiz = await principal.call('quiz/createAndUpdateQuiz', {
      classId: class5.id,
      title: 'Digits',
      status: 'active',
      questions,
    })
    await principal.call('quiz/recordAttempts', {
      quizId: quiz.id,
      attempts: [{ studentId: asha.id, answers: [0, 0] }],
    })
    await page.goto(world.url)
    await signIn(page, principal.email)
    await menuItem(page, 'Class Management').click()
    await tab(page, 'Marks').click()
    await page.getByRole('link', { name: 'Choose a scheme' }).click()
    await button(page, 'Maharashtra, standards 1 to 8').click()
    await expect(page.getByRole('dialog')).toContainText('Standards 5, 6: Formative 50 + Summative 50.')
    await button(page, 'Change the figures').click()
    await field(page, 'Name').fill('Our scheme')
    await field(page, 'Weight').first().fill('40')
    await field(page, 'From').last().fill('5')
    await button(page, 'Confirm').click()
    await expect(page.getByText('The weights add up to 90. They must add up to 100.')).toBeVisible()
    await expect(page.getByText('Totals below 5 would have no grade.')).toBeVisible()
    await page.reload()
    await expect(field(page, 'Name')).toHaveValue('Our scheme')
    await field(page, 'Weight').first().fill('50')
    await field(page, 'From').last().fill('0')
    await button(page, 'Confirm').click()
    await expect(page.getByRole('region', { name: 'Our scheme' })).toBeVisible()

    await tab(page, 'Marks').click()
    await choose(page, 'Class', 'My classes')
    const boxes = page.getByRole('table', { name: 'Marks' }).getByRole('textbox')
    const shown = () => boxes.evaluateAll((all) => all.map(({ value }) => value || '_').join(' '))
    const keys = async (all) => {
      for (const key of all.split(' ')) await page.keyboard.press(key)
    }
    const paste = async (text) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
      await keys('Control+v')
    }
    await boxes.first().click()
    await keys('1 0 Enter a Enter 1 1 Enter')
    await expect(page.getByRole('main').getByRole('alert')).toContainText('11 is more than the maximum, 10.')
    await expect(boxes.nth(12)).toBeFocused()
    await keys('7 ArrowDown 8 Enter')
    await expect(boxes.nth(1)).toBeFocused()
    await paste('1\n2\n3\n4\n5\n')
    await expect(page.getByRole('main').getByRole('alert')).toContainText('does not fit')
    await paste('15\t15\t10\t10\t40\r\n5\t5\t5\t5\t5\r\n5\t99\t5\t5\t5\r\n7\t7\t7\t7\t7\r\n')
    const filled = '10 15 15 10 10 40 AB 5 5 5 5 5 7 5 99 5 5 5 8 7 7 7 7 7'
    await expect.poll(shown).toBe(filled)
    await expect(boxes.nth(14)).toHaveAttribute('aria-invalid', 'true')
    await keys('Control+z')
    await expect.poll(shown).toBe('10 _ _ _ _ _ AB _ _ _ _ _ 7 _ 99 _ _ _ 8 _ _ _ _ _')
    await keys('Control+y')
    await expect.poll(shown).toBe(filled)
    await boxes.nth(14).click()
    await keys('9 Tab Delete')
    await expect(page.getByRole('status')).toHaveText('Sent')
    expect([await totalsOf(world), await totalsOf(world, class6.id)]).toEqual([[100, 25, null], [43]])
    expect(await principal.call('sync/fetchAttention')).toEqual([])

    await page.goto(`${world.url}/mcq-management/${quiz.id}?tab=results`)
    await page.getByRole('link', { name: 'Add to the marks' }).click()
    await expect(page.getByText('Pupils who have sat it: 1.')).toBeVisible()
    await button(page, 'Save').click()
    await expect(field(page, 'Asha Pawar: Formative, Digits (2)')).toHaveValue('1')
    await expect.poll(() => totalsOf(world)).toEqual([99, null, null])
  })
})
