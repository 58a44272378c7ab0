import { adminEmail } from '../support/api'
import { expect, test } from '../support/fixtures'
import { button, field, signIn } from '../support/screens'

test.use({ serviceWorkers: 'block' })

test("a SuperAdmin's forms show the product's own names in Marathi, keep them as stored, and choose no school for her", async ({
  page,
  world,
}) => {
  const { admin, schoolId, class5, url } = world
  await admin.call('class/addEditClass', { id: class5.id, medium: 'Marathi' })
  await page.goto(url)
  await signIn(page, adminEmail)
  await page.locator('header [aria-haspopup=menu]').click()
  await page.getByRole('menuitem', { name: 'मराठी' }).click()
  await expect.poll(async () => (await admin.call('user/getUserData'))[0].language).toBe('mr')

  await page.goto(`${url}/class-management/${class5.id}?schoolId=${schoolId}`)
  await button(page, 'वर्ग संपादित करा').click()
  await expect(field(page, 'माध्यम')).toHaveValue('मराठी')
  for (const typed of ['मरा', 'मराठी']) await field(page, 'माध्यम').fill(typed)
  await field(page, 'तुकडी').fill('B')
  await button(page, 'जतन करा').click()
  await expect
    .poll(() => admin.call('class/fetchClassWithId', { id: class5.id }))
    .toMatchObject({ division: 'B', medium: 'Marathi' })

  await page.goto(`${url}/school-management/leave-types`)
  await button(page, /^नैमित्तिक रजा/)
    .first()
    .click()
  await expect(field(page, 'नाव')).toHaveValue('नैमित्तिक रजा')

  await page.goto(`${url}/school-management/linked-schools`)
  await button(page, 'शाळा तिच्या संगणकावर हलवा').click()
  await expect(field(page, 'शाळा')).toBeEmpty()
})
