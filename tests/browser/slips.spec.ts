import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parse } from 'csv-parse/sync'
import { addSchool, adminEmail } from '../support/api'
import { axeFindings } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { button, field, pupilTile, registerLink, sendNow, signIn, storedInPage, syncStatus } from '../support/screens'
import { serve, withAdmin } from '../support/served'

test.use({ serviceWorkers: 'block', timezoneId: 'America/Los_Angeles' })

/** A Tuesday, at half past ten in the school. */
const now = '2026-09-15T05:00:00Z'

let served, admin, school

test.beforeAll(async () => {
  served = await serve({
    env: { ...withAdmin, TEST_STARTS_AT: now },
    command: [process.execPath, '-r', resolve('tests/support/shifted-clock.cjs'), resolve('out/server/cli.cjs')],
  })
  admin = await served.api.signIn(adminEmail)
  school = await addSchool(admin)
})
test.afterAll(() => served.close())

async function open(page, user) {
  await page.clock.setSystemTime(now)
  await page.goto(served.url)
  await signIn(page, user.email)
  const dialog = page.getByRole('dialog')
  return {
    dialog,
    go: (path) => page.goto(served.url + path),
    sent: () => expect(syncStatus(page)).toHaveText('All sent'),
    async offline(work) {
      await page.route('**/api/**', (route) => route.abort())
      await work().finally(() => page.unroute('**/api/**'))
    },
    async act(name, action) {
      await button(page, `Actions for ${name}`).click()
      await page.getByRole('menuitem', { name: action }).click()
    },
  }
}

test("a head's slips in the office are caught, kept or put right", async ({ page }) => {
  const { principal, teacher, admit, class5, class6, schoolId, asha, bala, dev, year } = school
  const { dialog, go, sent, act, offline } = await open(page, principal)
  const pupilNow = ({ id }) => admin.call('student/fetchStudentWithId', { id })

  await test.step('a date box reads a short year, and nothing is saved over what it cannot read', async () => {
    const esha = await admit('Esha More', class5.id, { dateOfBirth: '2016-01-01' })
    await go(`/student-management/${esha.id}`)
    await button(page, 'Edit the details').click()
    await field(page, 'Date of birth').click()
    await expect(button(page, 'Next month')).toBeVisible()
    expect(await axeFindings(page)).toEqual([])
    await field(page, 'Date of birth').fill('31/02/2017')
    await button(dialog, 'Save').click()
    await expect(dialog).toContainText('"31/02/2017" is not a date.')
    await field(page, 'Date of birth').fill('07/08/17')
    await field(page, 'Date of birth').press('Enter')
    await expect(dialog).toBeHidden()
    await sent()
    await expect.poll(async () => (await pupilNow(esha)).dateOfBirth).toBe('2017-08-07')
    await act('Esha More', 'Record as left')
    await field(page, 'Last day').fill('10/09/26')
    await button(dialog, 'Save').click()
    await expect(dialog).toBeHidden()
    expect(await admin.call('student-school/fetchSchoolsForStudent', { studentId: esha.id })).toMatchObject([
      { lastDay: '2026-09-10' },
    ])
  })

  await test.step('a form keeps its draft, encrypted, through a reload, until it is cancelled', async () => {
    await go('/student-management')
    await button(page, 'Admit a pupil').click()
    await field(page, 'Name').fill('Farida Shaikh')
    await expect.poll(() => storedInPage(page)).toContain('addEditStudent/new')
    expect(await storedInPage(page)).not.toContain('Farida')
    await page.reload()
    await button(page, 'Admit a pupil').click()
    await expect(field(page, 'Name')).toHaveValue('Farida Shaikh')
    await button(dialog, 'Cancel').click()
    await expect.poll(() => storedInPage(page)).not.toContain('addEditStudent/new')
  })

  await test.step("a quiz's questions outlast leaving the page", async () => {
    const quiz = await admin.call('quiz/createAndUpdateQuiz', { classId: class5.id, title: 'Plants', status: 'draft' })
    await go(`/mcq-management/${quiz.id}`)
    await button(page, 'Add a question').click()
    await page.getByRole('textbox').first().fill('Which part takes in water?')
    await page.getByRole('link', { name: 'Dashboard' }).first().click()
    await page.goBack()
    await expect(page.getByRole('textbox').first()).toHaveValue('Which part takes in water?')
  })

  await test.step('an unlikely birth is asked about, and a roll number is not given twice', async () => {
    await admit("Zoe D'Souza", class6.id, { rollNumber: 3 })
    await go(`/student-management/${dev.id}`)
    await button(page, 'Edit the details').click()
    await field(page, 'Date of birth').fill('1/6/2004')
    await field(page, 'Roll number').fill('3')
    await button(dialog, 'Save').click()
    await expect(dialog).toContainText("Zoe D'Souza has this roll number.")
    await field(page, 'Roll number').fill('4')
    await button(dialog, 'Save').click()
    await expect(dialog).toContainText('The pupil would be 22 years old in standard 6.')
    await button(dialog, 'Yes, it is right').click()
    await expect(dialog).toBeHidden()
  })

  await test.step('search finds a spaced number offline, and says who has left', async () => {
    await offline(async () => {
      await page.keyboard.press('Control+k')
      await dialog.getByRole('textbox').fill('90000 00001')
      await expect(dialog).toContainText('Dev Kamble')
      expect(await axeFindings(page)).toEqual([])
      await dialog.getByRole('textbox').fill('esha')
      await expect(dialog).toContainText('Esha MoreHas left')
      await page.keyboard.press('Escape')
    })
  })

  await test.step("the year's end tells namesakes apart, and keeps its decisions through a reload", async () => {
    for (const [rollNumber, father] of [
      [9, 'Anil'],
      [8, 'Sunil'],
    ])
      await admit('Priya Jadhav', class5.id, { rollNumber, father })
    await go('/class-management/year-end')
    await button(page, /^Class 5-A/).click()
    await page.getByLabel('9. Priya Jadhav · Father: Anil').selectOption('Withdrawn')
    expect(await axeFindings(page)).toEqual([])
    await expect.poll(() => storedInPage(page)).toContain(`year-end/${year.id}`)
    await page.reload()
    await expect(page.getByText('This is what you left unsaved.')).toBeVisible()
    await button(page, 'Promote the school').click()
    await expect(dialog).toContainText('Withdrawn: 9. Priya Jadhav · Class 5-A · Father: Anil')
  })

  await test.step('the original of a certificate outlasts a reload, and it can be cancelled', async () => {
    await go(`/report/certificates?pupil=${bala.id}`)
    await page.getByLabel('Admission number').fill('12')
    await page.getByLabel('Date of birth').fill('02/01/2016')
    await page.getByLabel('Purpose').press('Enter')
    await expect(page.locator('.paper-preview')).toContainText('Bala Shinde')
    await page.reload()
    await expect(page.locator('.paper-preview h2').last()).toHaveText('Bonafide certificate')
    await button(page, 'Close').click()
    await act('1, Bala Shinde', 'Cancel the certificate')
    await field(page, 'Reason').fill('Wrong birth')
    await field(page, 'Reason').press('Enter')
    await expect(page.getByRole('row', { name: /Bala/ })).toContainText('Cancelled on 15 Sep 2026: Wrong birth')
  })

  await test.step('a timetable says that a period is combined', async () => {
    const period = {
      weekday: 1,
      startsAt: '10:00',
      endsAt: '11:00',
      subject: 'Art',
      teacherId: teacher.id,
      combined: true,
    }
    for (const { id } of [class5, class6]) await admin.call('timeTable/addEditTimeTable', { classId: id, ...period })
    await go(`/class-management/timetable?of=${class5.id}`)
    await expect(page.getByRole('group', { name: 'Monday' })).toContainText('Combined with 6-A')
  })

  await test.step("a paper's time is the school's, and the rates reopen as they were saved", async () => {
    await go('/report?paper=meals')
    await expect(page.locator('.paper-preview')).toContainText(/last brought up to date 15 Sep 2026, 10:\d\d/)
    await go('/attendance/meals')
    await button(page, 'Rates').click()
    await dialog.getByLabel('Standards 1 to 5').last().fill('7.50')
    await field(page, 'From').fill('10/9/26')
    await field(page, 'From').press('Enter')
    await expect(dialog).toBeHidden()
    await button(page, 'Rates').click()
    await expect(dialog.getByLabel('Standards 1 to 5').last()).toHaveValue('7.5')
    await button(dialog, 'Cancel').click()
  })

  await test.step('offline on a phone, stock is entered twice, moved to its day and withdrawn', async () => {
    await page.setViewportSize({ width: 360, height: 640 })
    await offline(async () => {
      for (const [label, typed] of [
        ['Grain (kg)', '50'],
        ['Money (₹)', '5,000'],
      ]) {
        await button(page, 'Enter stock').click()
        await field(page, label).pressSequentially(typed)
        await field(page, label).press('Enter')
        await expect(dialog).toBeHidden()
      }
      await expect(page.getByRole('main')).toContainText('Received50 kg₹5,000.00')
      const grain = page.getByRole('row').filter({ has: page.getByText('50', { exact: true }) })
      await button(grain, 'Correct').click()
      await field(page, 'Day').fill('14/09/27')
      await field(page, 'Day').press('Enter')
      await expect(dialog).toContainText('Enter 15 Sep 2026 or earlier.')
      await field(page, 'Day').fill('14/09/26')
      await field(page, 'Day').press('Enter')
      await expect(grain).toContainText('14 Sep 2026')
      await button(page.getByRole('row', { name: /5,000/ }), 'Withdraw').click()
      await button(dialog, 'Withdraw').click()
      await expect(page.getByRole('main')).toContainText('Received50 kg₹0.00')
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    })
    await page.setViewportSize({ width: 1024, height: 768 })
    await sendNow(page)
    const statement = await admin.call('report/generatePaper', { paper: 'meals', schoolId })
    expect(statement.more[0].rows[1]).toMatchObject({ kilograms: 50, rupees: 0 })
  })

  await test.step('leave across the new year shows what is left of each, and a check-in during leave is told', async () => {
    const apply = (firstDay, lastDay) => teacher.call('leave-application/addEditLeaveForTeacher', { firstDay, lastDay })
    await admin.call('leave-application/approveOrRejectLeave', { id: (await apply('2026-09-11', '2026-09-15')).id })
    await teacher.call('attendance/checkInTeacher')
    await apply('2026-12-28', '2027-01-02')
    await go('/leave-application/teacher')
    await expect(page.getByRole('article')).toContainText('Left after this: 1 until 31 Dec 2026, 6 from 1 Jan 2027')
    await expect(page.getByRole('alert')).toContainText('Came on 15 Sep 2026, which is not charged.')
  })

  await test.step("cancelling a pupil's leave names the marks that change", async () => {
    const marks = [{ studentId: asha.id, status: 'absent' }]
    await admin.call('attendance/checkInStudentByTeacher', { classId: class5.id, date: '2026-09-14', marks })
    const span = { firstDay: '2026-09-14', lastDay: '2026-09-18' }
    await teacher.call('leave-application/addEditLeaveForStudent', { studentId: asha.id, ...span, approve: true })
    await go('/leave-application/pupils')
    await button(page, 'Cancel').click()
    await expect(dialog).toContainText('14 Sep 2026: On leave becomes Absent')
  })
})

test("an officer's figures agree with each other and with her files", async ({ page }) => {
  const { district, principal, addUser, dev, class6 } = school
  const [silent, lapsed] = [await addSchool(admin), await addSchool(admin)]
  const officer = await addUser('EducationOfficer', 'Omar Khan', { schoolIds: [], placeIds: [district.id] })
  const mark = (status) =>
    principal.call('attendance/checkInStudentByTeacher', {
      classId: class6.id,
      date: '2026-09-15',
      marks: [{ studentId: dev.id, status }],
    })
  await mark('absent')
  await lapsed.principal.call('sync/pull', { schoolId: lapsed.schoolId })
  const { go } = await open(page, officer)
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
    return parse(readFileSync(await file.path()), { bom: true, relax_column_count: true })
  }

  await test.step('the dashboard names a school that takes no register, and keeps silent schools in Staff in', async () => {
    await expect(page.getByRole('main')).toContainText(`${lapsed.school.name}Prema Rao No register for 12 working days`)
    await expect(page.getByRole('link', { name: /^Staff in \d \/ 6/ })).toBeVisible()
  })

  await test.step("the export of today's schools has its day, and both halves of each figure", async () => {
    await go('/attendance/teacher?view=places&list=schools')
    const [headings, ...rows] = await download('Export')
    const own = rows.find((row) => row.includes(school.school.name))
    expect(Object.fromEntries(headings.map((heading, at) => [heading, own[at]]))).toMatchObject({
      Date: '2026-09-15',
      'Registers taken': '1',
      'Registers due': '2',
      Staff: '2',
    })
    expect(rows.map(([, name]) => name)).toContain(silent.school.name)
  })

  await test.step('her page of one school has its totals', async () => {
    await button(page, school.school.name).click()
    await expect(page.getByRole('main')).toContainText('Registers1 / 2')
  })

  await test.step('after a late correction, the open return follows its file', async () => {
    await go('/report/district')
    const cells = page.locator('.paper-preview tr').filter({ hasText: 'Satara' }).locator('td, th')
    await expect(cells.nth(-2)).toHaveText('0')
    await mark('present')
    expect((await download('CSV')).find((row) => row[1] === 'Satara').at(-2)).toBe('1')
    await expect(cells.nth(-2)).toHaveText('1')
  })
})

test("a teacher's taps outlast a reload, her newest note is listed and withdrawn, and two tabs share a board", async ({
  page,
}) => {
  const { teacher, class5, asha } = school
  const { dialog, go } = await open(page, teacher)

  await test.step('a register half taken', async () => {
    const lateWarning = page.getByRole('note').filter({ hasText: 'may erase unsent work' })
    await expect(lateWarning).toBeVisible()
    await registerLink(page, '5-A').click()
    await pupilTile(page, 'Bala Shinde', 'Present').click()
    await expect(lateWarning).toHaveCount(0)
    await expect.poll(() => storedInPage(page)).toContain('register/2026-09-15')
    await page.reload()
    await expect(pupilTile(page, 'Bala Shinde', 'Absent')).toBeVisible()
  })

  await test.step('a note on the wrong pupil', async () => {
    for (let number = 1; number <= 11; number++)
      await teacher.call('feedback/addFeedbackByTeacher', {
        classId: class5.id,
        studentIds: [asha.id],
        kind: 'praise',
        note: `Note ${number}.`,
      })
    await go(`/feedback-management/add-feedback?class=${class5.id}`)
    await expect(page.getByRole('article').first()).toContainText('Note 11.')
    await button(page.getByRole('article').first(), 'Withdraw').click()
    await button(dialog, 'Withdraw').click()
    await expect(page.getByRole('article').first()).toContainText('Note 10.')
  })

  await test.step('one board in two tabs', async () => {
    const other = await page.context().newPage()
    const tabs = [page, other]
    for (const tab of tabs) {
      await tab.goto(`${served.url}/whiteboard`)
      await tab.getByTitle(/^Draw/).click()
    }
    const strokes = () =>
      page.evaluate(async () => {
        const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)))
        const db = await result(indexedDB.open('shala-desk.boards'))
        return (await result(db.transaction('drawings').objectStore('drawings').getAll())).flatMap(
          ({ elements }) => elements,
        ).length
      })
    for (const [at, tab] of tabs.entries()) {
      await tab.mouse.move(800, 400 + 80 * at)
      await tab.mouse.down()
      await tab.mouse.move(900, 420 + 80 * at, { steps: 3 })
      await tab.mouse.up()
      await expect.poll(strokes).toBe(at + 1)
    }
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await page.keyboard.press('Control+z')
    await expect.poll(strokes).toBe(1)
  })
})
