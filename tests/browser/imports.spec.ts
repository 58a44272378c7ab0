import { readFileSync } from 'node:fs'
import { expect, test } from '../support/fixtures'
import { button, signIn } from '../support/screens'
import { upload } from '../support/uploads'

test('a principal drops a sheet, answers its questions, mends a column, imports and undoes', async ({
  page,
  world,
}) => {
  const pupilCount = async () =>
    (await world.admin.call('student/fetchAllStudents', { schoolId: world.schoolId })).total
  await page.goto(world.url)
  await signIn(page, world.principal.email)
  await page.goto(`${world.url}/student-management/import`)
  const buffer = Buffer.from('Child;Std;Born on;Sex\nNeha Sen;8;01/02/2013;F\nईशा माने;8;03/04/2013;?\n')
  await page.locator('input[type=file]').setInputFiles({ name: 'class 8.csv', mimeType: 'text/csv', buffer })
  await page.getByLabel('Yes, create them').click()
  await page.getByText('Columns: 3 of 4 matched').click()
  await page.getByLabel('Born on').selectOption('Date of birth')
  await page.getByLabel('Day first').click()
  await expect(page.getByRole('row', { name: /Neha Sen/ })).toContainText('1 Feb 2013')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the refused rows').click(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toContain('ईशा माने,8,?,03/04/2013,3,')

  await button(page, 'Import 1 row').click()
  await expect(page.getByText('1 row was imported.')).toBeVisible()
  expect(await pupilCount()).toBe(5)
  await button(page, 'Undo').click()
  await button(page.getByRole('dialog'), 'Undo the import').click()
  await expect(page.getByText('Undone')).toBeVisible()
  expect(await pupilCount()).toBe(4)
})

test("the lists' own exports import again unchanged, in any language", async ({ page, world }) => {
  const { admin, schoolId, class5 } = world
  await world.admit('=Sum "Rao"', class5.id, {
    dateOfBirth: '2015-03-04',
    gender: 'girl',
    admissionNumber: '007',
    rollNumber: 4,
  })
  const questions = [{ text: 'Two, and two?', options: ['four', '"five"', '-6'], answer: 2 }]
  const { id: quizId } = await admin.call('quiz/createAndUpdateQuiz', { classId: class5.id, title: 'Sums', questions })
  const lists = {
    'student-management': ['student/bulkUploadStudent', 5],
    'users-management': ['user/bulkUploadUser', 3],
    'school-management': ['school/bulkUploadSchool', 1],
    'mcq-management/question-bank': ['quiz/bulkUploadMCQ', 1],
  }
  await page.goto(world.url)
  await signIn(page, admin.email)
  for (const [language, exportButton] of [
    ['en', 'Export'],
    ['mr', 'निर्यात'],
  ]) {
    await admin.call('user/setLanguage', { language })
    for (const [path, [call, count]] of Object.entries(lists)) {
      await page.goto(`${world.url}/${path}`)
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, exportButton).click()])
      const { result, message } = await upload(admin, call, readFileSync(await download.path()), {
        schoolId,
        quizId,
        dryRun: true,
      })
      expect(
        result?.rows.map(({ status, problems }) => [status, ...problems].join()),
        `${language} ${path} ${message}`,
      ).toEqual(Array(count).fill('same'))
    }
  }
})
