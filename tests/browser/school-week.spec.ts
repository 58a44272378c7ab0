import { resolve } from 'node:path'
import { addSchool, adminEmail } from '../support/api'
import { expect, test } from '../support/fixtures'
import { button, choose, field, menuItem, sendNow, signIn, syncStatus, takeRegister } from '../support/screens'
import { serve, withAdmin } from '../support/served'

test.use({ serviceWorkers: 'block' })

test('each role is sent to its own view of leave and feedback', async ({ page, sample }) => {
  const overseers = ['teacher', 'teacher']
  const homes = {
    Teacher: ['my-application', 'add-feedback'],
    Principal: overseers,
    EducationOfficer: overseers,
    SuperAdmin: overseers,
  }
  await page.goto(sample.url)
  for (const [role, views] of Object.entries(homes)) {
    await button(page, role).click()
    await expect(page).toHaveURL(/\/dashboard$/)
    for (const [index, area] of ['leave-application', 'feedback-management'].entries()) {
      await page.goto(`${sample.url}/${area}`)
      await expect(page).toHaveURL(`${sample.url}/${area}/${views[index]}`)
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(index === 0 ? /leave/i : /feedback/i)
    }
    await menuItem(page, 'Logout').click()
    await button(page, 'Yes, Logout').click()
  }
})

test('two teachers and a principal live a week, two days of it offline, one of them on a phone', async ({
  browser,
}) => {
  test.slow()
  const instantOf = (date, time) => new Date(`2026-09-${date}T${time}:00+05:30`)
  const env = { ...withAdmin, TEST_STARTS_AT: instantOf(14, '00:30').toISOString() }
  const served = await serve({
    env,
    command: [process.execPath, '-r', resolve('tests/support/shifted-clock.cjs'), resolve('out/server/cli.cjs')],
  })
  try {
    const admin = await served.api.signIn(adminEmail)
    const { teacher, principal, addUser, admit, schoolId, class6, marksOn } = await addSchool(admin)
    const second = await addUser('Teacher', 'Uma Joshi')
    await admin.call('class/addEditClass', { id: class6.id, classTeacherId: second.id })
    const class7 = await admin.call('class/addEditClass', {
      schoolId,
      standard: '7',
      division: 'A',
      classTeacherId: second.id,
    })
    await admit('Esha More', class7.id)
    await admin.call('timeTable/addEditTimeTable', {
      classId: class7.id,
      weekday: 5,
      startsAt: '11:00',
      endsAt: '12:00',
      subject: 'Science',
      teacherId: second.id,
    })

    let online = true
    async function open(user, options) {
      const page = await (await browser.newContext({ serviceWorkers: 'block', ...options })).newPage()
      await page.route('**/api/**', (route) => (online ? route.continue() : route.abort()))
      await page.clock.setSystemTime(instantOf(14, '00:30'))
      await page.goto(served.url)
      await signIn(page, user.email)
      return page
    }
    const phone = await open(teacher, { viewport: { width: 360, height: 640 }, timezoneId: 'America/Los_Angeles' })
    const pc = await open(second, { timezoneId: 'Pacific/Auckland' })
    const office = await open(principal, {})
    const go = (page, path) => page.goto(served.url + path)
    const text = (page, words) => expect(page.getByText(words).first()).toBeVisible()
    const settled = (page) => expect(syncStatus(page)).toHaveText('All sent')

    async function dawn(date, time, isOnline) {
      online = isOnline
      for (const page of [phone, pc, office]) await page.clock.setSystemTime(instantOf(date, time))
      if (!isOnline) return
      await served.stop()
      env.TEST_STARTS_AT = instantOf(date, time).toISOString()
      await served.start()
    }
    async function checkIn(page) {
      await button(page, 'Check in').click()
      await expect(button(page, 'Check out')).toBeVisible()
    }
    async function takeBoth(...absentees) {
      await pc.getByRole('link', { name: 'Take them together' }).click()
      for (const name of absentees) await button(pc, `${name}: Present`).click()
      await button(pc, 'Save').click()
      await expect(pc.getByRole('status')).toHaveText(/^(Saved on this computer|Sent)$/)
    }

    await test.step('Monday, half past midnight: it is Sunday on the phone, and Monday at school', async () => {
      await text(phone, 'Monday, 14 Sep 2026')
      for (const page of [phone, pc]) await checkIn(page)
      await takeRegister(phone, '5-A', ['Bala Shinde'])
      await takeBoth('Esha More')
      for (const page of [phone, pc]) await settled(page)
    })

    await test.step('Tuesday, offline, late at night: the register, feedback and leave', async () => {
      await dawn(15, '23:30', false)
      for (const page of [phone, pc]) await go(page, '/dashboard')
      await text(pc, 'Tuesday, 15 Sep 2026')
      for (const page of [phone, pc]) await checkIn(page)
      await takeRegister(phone, '5-A', ['Bala Shinde'])
      await takeBoth()
      await go(phone, '/feedback-management')
      await choose(phone, 'Pupils', 'Asha Pawar')
      await field(phone, 'Note').fill('Read aloud well')

      await button(phone, 'Save').click()
      await expect(phone.getByRole('article')).toContainText('Read aloud well')
      await go(pc, '/leave-application')
      await button(pc, 'Apply for leave').click()
      await field(pc, 'First day').fill('18/09/2026')
      await field(pc, 'Reason').fill('Wedding')
      await expect(pc.getByRole('dialog')).toContainText('Days charged: 1Left after this: 7')
      await field(pc, 'Reason').press('Enter')
      await text(pc, '0 taken, 1 pending')
    })

    await test.step("Wednesday, offline: the PC's clock has gone back to 2010", async () => {
      await dawn(16, '10:00', false)
      await pc.clock.setSystemTime('2010-01-01T05:00:00Z')
      for (const page of [phone, pc]) await go(page, '/dashboard')
      await expect(pc.getByRole('dialog')).toContainText("This computer's clock says 1 Jan 2010")
      await field(pc, 'Today').fill('16/09/2026')
      await pc.getByRole('heading', { name: 'What day is it today?' }).click()
      await button(pc, 'Use this day').click()
      await checkIn(pc)
      await takeBoth('Dev Kamble')
      await takeRegister(phone, '5-A', ['Bala Shinde'])
      await go(phone, '/leave-application/pupils')
      await button(phone, 'Record leave').click()
      await choose(phone, 'Pupil', 'चित्रा पाटील')
      await field(phone, 'First day').fill('17/09/2026')
      await field(phone, 'Reason').press('Enter')
      await expect(phone.getByRole('row', { name: /चित्रा/ })).toContainText('Approved')
    })

    await test.step('Thursday: everything arrives, and the principal decides and corrects', async () => {
      await dawn(17, '10:00', true)
      for (const page of [phone, pc]) await go(page, '/dashboard')
      await text(phone, 'Absent 3 days running')
      await takeRegister(phone, '5-A', [])
      for (const page of [phone, pc]) await settled(page)
      await go(office, '/dashboard')
      await expect(office.getByRole('link', { name: 'Registers due 2' })).toBeVisible()
      await expect(office.getByRole('link', { name: 'Meals today 2' })).toBeVisible()
      await office.getByRole('link', { name: 'Leave requests 1' }).click()
      await expect(office.getByRole('article')).toContainText('18 Sep 2026: 11:00 7-A Science')
      await button(office, 'Approve').click()
      await text(office, 'No leave in this school is waiting for you.')
      await go(office, '/attendance/teacher?date=2026-09-16')
      await button(office, 'Correct: Tara Naik').click()
      await field(office, 'Reason').fill('Forgot to check in')
      await field(office, 'Reason').press('Enter')
      await text(office, 'Forgot to check in')
      await settled(office)
    })

    await test.step('Friday: the principal enters two days from paper for the teacher on leave', async () => {
      await dawn(18, '10:00', true)
      await go(office, `/attendance/month?class=${class6.id}`)
      await button(office, '17 Th: Mark everyone present on 17 Sep 2026').click()
      await button(office, 'Dev Kamble, 18 Sep 2026: Not marked').press('h')
      await button(office, 'Save').click()
      await expect(office.getByRole('row', { name: /^Dev Kamble/ })).toContainText('3.5/570%')
      await sendNow(office)
      await go(phone, '/attendance')
      await text(phone, 'Days present3')
      expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
      await go(pc, '/leave-application')
      await text(pc, '1 taken, 0 pending')
    })

    const { rows } = await admin.call('report/generateAttendanceReport', {
      schoolId,
      from: '2026-09-14',
      to: '2026-09-18',
    })
    expect(rows.map(({ name, attended, marked }) => `${name} ${attended}/${marked}`).sort()).toEqual([
      'Asha Pawar 4/4',
      'Bala Shinde 1/4',
      'Dev Kamble 3.5/5',
      'Esha More 2/3',
      'चित्रा पाटील 3/4',
    ])
    expect((await marksOn('2026-09-17'))['चित्रा पाटील']).toBe('leave')
    const days = await admin.call('attendance/fetchAttendanceByDatetimeForTeacher', {
      schoolId,
      userId: second.id,
      from: '2026-09-01',
      to: '2026-09-30',
    })
    expect(days.map(({ date, clockOff }) => [date, clockOff])).toEqual([
      ['2026-09-14', false],
      ['2026-09-15', false],
      ['2026-09-16', true],
    ])
    expect((await admin.call('feedback/fetchAllStudentFeedback')).items).toMatchObject([
      { date: '2026-09-15', pupilName: 'Asha Pawar' },
    ])
    for (const user of [teacher, second, principal]) expect(await user.call('sync/fetchAttention')).toEqual([])
    for (const page of [phone, pc, office]) await page.context().close()
  } finally {
    await served.close()
  }
})
