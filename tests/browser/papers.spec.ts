import { readFileSync } from 'node:fs'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { addDays, eachDay, endOfMonth, startOfLastMonth, startOfMonth } from '../../src/shared/rules/days'
import { addSchool, adminEmail } from '../support/api'
import { expect, test } from '../support/fixtures'
import { button, choose, field, signIn } from '../support/screens'
import { schoolToday, serve } from '../support/served'

test.use({ serviceWorkers: 'block' })

const longName = 'श्रीमती ज्ञानेश्वरी पुरुषोत्तमराव क्षीरसागर-कुलकर्णी'
const markup = '<img src=x> <b>Bold</b>'

test('every paper prints whole, with its heading on each page, and the monthly ones print offline', async ({
  page,
}, info) => {
  test.slow()
  const served = await serve()
  try {
    const today = schoolToday()
    const lastMonth = startOfLastMonth(today)
    // Of any three months running, one has 31 days.
    const month = [lastMonth, startOfMonth(today), startOfLastMonth(lastMonth)].find((one) =>
      endOfMonth(one).endsWith('31'),
    )
    const admin = await served.api.signIn(adminEmail)
    const { schoolId, class5, class6, principal, teacher, asha, dev, admit } = await addSchool(admin, {
      yearStartsOn: startOfLastMonth(lastMonth),
      code: '02310100101',
    })
    await admin.call('student/addEditStudent', { id: asha.id, name: markup })
    const family = {
      mother: longName,
      father: longName,
      religion: 'हिंदू',
      caste: 'मराठा',
      birthplace: 'महाबळेश्वर',
      previousSchool: 'जिल्हा परिषद प्राथमिक शाळा',
    }
    const pupils = []
    for (let roll = 1; roll <= 57; roll++) {
      const details = {
        gender: roll % 2 ? 'girl' : 'boy',
        category: ['General', 'OBC', 'SC', 'ST'][roll % 4],
        dateOfBirth: '2015-03-21',
        firstAdmittedOn: '2021-06-15',
      }
      pupils.push(
        await admit(longName, class5.id, {
          ...family,
          ...details,
          rollNumber: roll,
          admissionNumber: `0${1000 + roll}`,
        }),
      )
    }
    const lastMonthsWeek = eachDay(lastMonth, addDays(lastMonth, 6))
    for (const date of lastMonthsWeek) {
      await admin.attempt('attendance/checkInStudentByTeacher', {
        classId: class6.id,
        date,
        marks: [{ studentId: dev.id, status: 'present' }],
      })
    }
    for (const [offset, date] of [
      ...lastMonthsWeek,
      ...eachDay(month, [endOfMonth(month), today].sort()[0]),
    ].entries()) {
      const marks = pupils.map(({ id }, index) => ({
        studentId: id,
        status: ['absent', 'half-day', 'leave'][(index * offset) % 8] ?? 'present',
      }))
      await admin.attempt('attendance/checkInStudentByTeacher', { classId: class5.id, date, marks })
    }
    const [{ id }] = await admin.call('student-school/fetchSchoolsForStudent', { studentId: pupils[0].id })
    await admin.call('student-school/addEditStudentSchool', {
      id,
      lastDay: today,
      endedAs: 'transferred',
      endReason: 'पालकांची बदली',
    })

    const preview = page.locator('.paper-preview')
    async function print(name, heading) {
      await expect(preview).toContainText(heading)
      await page.evaluate(() => document.fonts.ready)
      // Measured at the size that it prints.
      if (await button(page, 'Enlarge').isVisible()) await button(page, 'Enlarge').click()
      await expect(preview).toHaveCSS('zoom', '1')
      const overflow = await preview.evaluate((paper) => {
        const edge = paper.getBoundingClientRect().right - parseFloat(getComputedStyle(paper).paddingRight)
        return [...paper.querySelectorAll('table, td, th')].filter(
          (part) => part.getBoundingClientRect().right > edge + 1 || part.scrollWidth > part.clientWidth + 1,
        ).length
      })
      expect(overflow, name).toBe(0)
      const bytes = await page.pdf({
        path: info.outputPath(`${name}.pdf`),
        preferCSSPageSize: true,
        printBackground: true,
      })
      const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
      for (let number = 1; number <= pdf.numPages; number++) {
        const { items } = await (await pdf.getPage(number)).getTextContent()
        expect(
          items
            .map(({ str }) => str)
            .join('')
            .normalize('NFKC'),
          `${name}, page ${number}`,
        ).toContain(heading)
      }
      return pdf.numPages
    }
    async function open(paper) {
      await choose(page, 'Paper', paper)
      return print(paper, paper)
    }

    await page.goto(served.url)
    await signIn(page, principal.email)
    await page.goto(`${served.url}/report?month=${month}`)
    await expect.poll(() => preview.evaluate((paper) => paper.getBoundingClientRect().right <= innerWidth)).toBe(true)
    expect(await open('Monthly attendance register')).toBeGreaterThan(1)
    await expect(preview).toContainText(markup)
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV').click()])
    expect(readFileSync(await download.path(), 'utf8')).toContain(longName)
    for (const paper of [
      'Monthly return',
      'Mid-day meal statement',
      'Staff muster',
      'Children at risk of dropping out',
      'General Register',
      'Blank register',
    ])
      await open(paper)
    expect(await open('Summary for parents')).toBe(1)

    await page.goto(`${served.url}/report/certificates?kind=transfer&pupil=${pupils[0].id}`)
    for (const label of ['Progress', 'Conduct']) await page.getByLabel(label).fill('चांगली')
    await field(page, 'Serial number').fill('214')
    await button(page, 'Issue the certificate').click()
    expect(await print('Transfer certificate', 'No. 214')).toBe(1)
    await expect(preview).not.toContainText('Duplicate')
    await button(page, 'Close').click()
    await button(page, 'Print a duplicate').click()
    await expect(preview).toContainText('Transfer certificate (Duplicate)')
    await page.goto(`${served.url}/report/certificates?pupil=${pupils[1].id}`)
    await button(page, 'Issue the certificate').click()
    expect(await print('Bonafide certificate', 'No. 1,')).toBe(1)

    const offline = await (await page.context().browser().newContext({ serviceWorkers: 'block' })).newPage()
    await offline.goto(served.url)
    await signIn(offline, teacher.email)
    await expect(offline.getByText('Your registers today')).toBeVisible()
    await offline.route('**/api/**', (route) => route.abort())
    for (const paper of ['register', 'return', 'meals']) {
      const { rows, columns } = await teacher.call('report/generatePaper', {
        paper,
        schoolId,
        classId: class5.id,
        month: lastMonth,
      })
      expect(rows.some(({ attended, upperPrimary }) => attended > 0 || upperPrimary > 0)).toBe(true)
      await offline.goto(`${served.url}/report?paper=${paper}&month=${lastMonth}`)
      await expect(offline.locator('.paper-preview')).toContainText('Records last brought up to date')
      const figures = rows.flatMap((row) =>
        columns.filter(({ kind }) => kind === 'number' || kind === 'mark').map(({ key }) => String(row[key] ?? '')),
      )
      expect(
        await offline
          .locator('.paper-preview tbody')
          .first()
          .locator('[data-kind=number], [data-kind=mark]')
          .allTextContents(),
      ).toEqual(figures)
    }
    await offline.context().close()
  } finally {
    await served.close()
  }
})
