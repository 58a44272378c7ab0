import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { adminEmail } from '../support/api'
import { expect, test } from '../support/fixtures'
import { button, field, menuItem, registerLink, signIn, syncStatus, takeRegister } from '../support/screens'
import { schoolToday } from '../support/served'
import { axeFindings } from './still-axe'

const link = (page, name) => page.getByRole('link', { name, exact: true })

async function download(page, start, path) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()])
  await file.saveAs(path)
}

async function openFile(page, label, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()])
  await chooser.setFiles(path)
}

/** On a busy computer a child's exit can be heard before what it printed, and Electron then drops that. Here it always does. */
const losePrintedErrors = (pc) =>
  pc.app.evaluate(({ utilityProcess }) => {
    const { fork } = utilityProcess
    utilityProcess.fork = (...args) => {
      const child = fork(...args)
      child.stderr?.cork()
      return child
    }
  })

test('a backup moves a school to a new PC, which later recovers from a damaged database', async ({ world, newPc }) => {
  await world.admin.call('backup/setPolicy', { passphrase: 'open sesame' })
  await world.admin.call('backup/backUpNow')
  const backups = join(world.served.dataDir, 'backups')
  const pc = await newPc()
  await pc.app.evaluate(
    ({ dialog }, file) => void (dialog.showOpenDialog = async () => ({ filePaths: [file] })),
    join(backups, readdirSync(backups)[0]),
  )
  async function restoreAndSignIn(secret) {
    await field(pc.page, 'Recovery key, password or passphrase').fill(secret)
    await button(pc.page, 'Restore').click()
    await signIn(pc.page, adminEmail)
    await menuItem(pc.page, 'School Management').click()
    await expect(pc.page.getByRole('cell', { name: world.school.name, exact: true })).toBeVisible()
  }
  await losePrintedErrors(pc)
  await link(pc.page, 'Restore from a backup').click()
  await button(pc.page, 'Choose a backup file').click()
  const [{ madeAt }] = (await world.admin.call('backup/fetchBackups')).files
  const time = new Date(madeAt).toLocaleTimeString('en-GB', { timeZone: 'Asia/Kolkata', timeStyle: 'short' })
  await expect(pc.page.getByText(/^Backup of \d+ \w+ \d{4}, /)).toContainText(time)
  await button(pc.page, 'Restore').click()
  await expect(pc.page.getByRole('alert')).toContainText('This backup is locked.')
  expect(await axeFindings(pc.page)).toEqual([])
  await restoreAndSignIn('open sesame')
  await link(pc.page, 'Backups').click()
  await button(pc.page, 'Back up now').click()
  await expect(pc.page.getByRole('cell', { name: 'Beside the records' })).toBeVisible()

  await pc.quit()
  const file = join(pc.profile, 'records/records.sqlite')
  rmSync(`${file}-wal`, { force: true })
  writeFileSync(file, readFileSync(file).fill(0, 0, 50_000))
  await pc.start()
  await expect(pc.page.getByText('The records on this computer are damaged.')).toBeVisible()
  expect(await axeFindings(pc.page)).toEqual([])
  // The day's work need not wait for the restore.
  await button(pc.page, 'Cancel').click()
  await expect(menuItem(pc.page, 'Dashboard')).toBeVisible()
  await expect(pc.page.getByText('The records on this computer cannot be opened.')).toBeVisible()
  expect(await axeFindings(pc.page)).toEqual([])
  await pc.page.reload()
  await restoreAndSignIn('')
})

test("a PC with no connection sends a register by pen drive, through someone else's browser", async ({
  world,
  newPc,
  page,
}) => {
  const pc = await newPc()
  await pc.join(world.url, world.key)
  await signIn(pc.page, world.teacher.email)
  await expect(pc.page.getByText('Class 5-A').first()).toBeVisible()
  await pc.app.evaluate(() => {
    // Every later connection from the app fails, while the server goes on answering others.
    process.mainModule.require('node:http').request = () => {
      throw new Error('The cable is out')
    }
  })
  await takeRegister(pc.page, '5-A', ['Bala Shinde'])
  const [work, reply] = [join(pc.profile, 'carried.shala-work'), join(pc.profile, 'carried.shala-reply')]
  await pc.app.evaluate(
    ({ session }, path) => void session.defaultSession.once('will-download', (_event, item) => item.setSavePath(path)),
    work,
  )
  await syncStatus(pc.page).click()
  await link(pc.page, 'Carry work by pen drive').click()
  await button(pc.page, 'Save the waiting work').click()
  await expect.poll(() => readdirSync(pc.profile)).toContain('carried.shala-work')
  expect((await world.marksOn(schoolToday()))['Bala Shinde']).toBeNull()

  await world.admit('Newly Admitted')
  await page.goto(world.url)
  await signIn(page, world.principal.email)
  await page.goto(`${world.url}/pen-drive`)
  await download(page, () => openFile(page, 'Upload a work file', work), reply)
  await expect(page.getByRole('alert')).toContainText('Received: 1.')
  expect((await world.marksOn(schoolToday()))['Bala Shinde']).toBe('absent')
  await pc.page.locator('input[accept=".shala-reply"]').setInputFiles(reply)
  await expect(pc.page.getByRole('alert').last()).toContainText('1 change is now marked as sent.')
  expect(await axeFindings(pc.page)).toEqual([])
  await link(pc.page, 'Open Shala Desk').click()
  await registerLink(pc.page, '5-A').click()
  await expect(pc.page.getByText('Newly Admitted')).toBeVisible()
})
