import { axeFindings } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { startProxy } from '../support/proxy'
import { button, downloadBy, field, giveFiles, pupilTile, registerLink, signIn } from '../support/screens'
import { serve } from '../support/served'

let district
test.afterEach(() => district?.close())

test("a school is linked, takes a register with the line cut, and a carried file puts it on the officer's screens", async ({
  page: head,
  browser,
  world,
}) => {
  district = await serve({ args: ['--demo'], env: {} })
  const line = await startProxy(district.url)
  const officer = await (await browser.newContext({ viewport: { width: 360, height: 740 } })).newPage()
  await officer.goto(district.url)
  await button(officer, 'EducationOfficer').click()
  await officer.waitForURL('**/dashboard')
  await officer.goto(`${district.url}/school-management/linked-schools`)
  await button(officer, 'Invite schools').click()
  await field(officer, "This server's address").fill(line.url)
  await button(officer, 'Make the invitation').click()
  await expect(officer.getByRole('dialog').getByRole('img', { name: 'QR code' })).toBeVisible()
  await officer.setViewportSize({ width: 1024, height: 768 })
  const photo = await officer.getByRole('dialog').screenshot({ type: 'jpeg', quality: 60 })
  await officer.setViewportSize({ width: 360, height: 740 })

  await head.goto(world.url)
  await signIn(head, world.principal.email)
  await head.goto(`${world.url}/school-management/district`)
  await field(head, 'Invitation').fill('shala-link:cut short')
  await button(head, 'Continue').click()
  await expect(head.getByText('This is not a whole invitation')).toBeVisible()
  await giveFiles(head, 'Open a photo or file of it', [{ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: photo }])
  await expect(head.getByRole('dialog', { name: 'Link to Satara' })).toContainText('Its server can never read')
  await button(head, 'Agree and link').click()
  await expect(head.getByRole('status')).toContainText('It has everything.')

  line.close()
  await head.goto(`${world.url}/attendance/teacher`)
  await registerLink(head, '5-A').click()
  await pupilTile(head, 'Asha Pawar', 'Present').click()
  await button(head, 'Save').click()
  await expect(head.getByRole('status')).toHaveText('Sent')
  await head.goto(`${world.url}/dashboard`)
  await expect(head.getByText(/The district last heard .* yet to go/)).toBeVisible()
  await head.getByRole('main').getByRole('link', { name: 'District' }).click()
  await button(head, 'Send now').click()
  await expect(head.getByText('The district cannot be reached. Nothing is lost')).toBeVisible()
  const bundle = await downloadBy(head, () => button(head, 'Save a file for the district').click())

  await officer.reload()
  const spoilt = { ...bundle, name: 'cut.shala-bundle', buffer: bundle.buffer.subarray(0, 200) }
  const replies = await downloadBy(officer, () => giveFiles(officer, "Upload schools' files", [bundle, spoilt, bundle]))
  await expect(officer.getByText(/Received: 2 of 3[^]*cut.shala-bundle: This file is damaged/)).toBeVisible()
  await expect(officer.getByRole('row', { name: world.school.name })).toContainText('by file')
  await giveFiles(head, "Open the district's reply", [replies])
  await expect(head.getByText('The district has everything.')).toBeVisible()
  expect([await axeFindings(head), await axeFindings(officer)]).toEqual([[], []])

  await officer.goto(`${district.url}/attendance/teacher?view=places&list=schools`)
  await expect(officer.getByRole('row', { name: world.school.name })).toContainText(/Partly taken.*66\.7%/)
  await button(officer, world.school.name).click()
  await expect(officer.getByText(/This school keeps its own records.* They are as of/)).toBeVisible()
  await officer.goto(`${district.url}/report`)
  await expect(officer.getByRole('row', { name: world.school.name }).first().getByRole('cell').nth(-2)).toHaveText('2')
})

test("a district is shown a linked school's records, and is not offered to change them", async ({ page, sample }) => {
  const offers = {
    '/student-management': 'Admit a pupil',
    '/class-management': 'Add a class',
    '/class-management/marks': 'Add an assessment',
    '/leave-application/pupils': 'Record leave',
    '/school-management/leave-types': 'Add a type',
    '/student-management/categories': 'Add a category',
  }
  async function offeredAt(school) {
    await page.goto(`${sample.url}/attendance/teacher?view=places&list=schools`)
    await button(page, `Sample Z. P. School, ${school}`).click()
    await expect(page.getByRole('main').getByRole('link', { name: /1-A/ }).first()).toBeVisible()
    const offered = []
    for (const [path, name] of Object.entries(offers)) {
      await page.goto(sample.url + path)
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached()
      await expect(page.getByRole('progressbar', { name: 'Loading' })).toHaveCount(0)
      if (await page.getByRole('button', { name, disabled: false }).count()) offered.push(name)
    }
    return offered
  }
  await page.goto(sample.url)
  await button(page, 'SuperAdmin').click()
  await page.waitForURL('**/dashboard')

  expect(await offeredAt('Ambewadi')).toEqual(Object.values(offers))
  expect(await offeredAt('Velang')).toEqual([])
})
