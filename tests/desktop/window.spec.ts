import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect, test } from '../support/fixtures'
import { foundSchool, invoke } from '../support/own-school'
import { button } from '../support/screens'
import { axeFindings } from './still-axe'

const menuOf = ({ app }) =>
  app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.map(({ label, submenu }) => [label, ...submenu.items.map((item) => item.label)]),
  )

const clickMenu = ({ app }, id) =>
  app.evaluate(({ Menu }, wanted) => void Menu.getApplicationMenu().getMenuItemById(wanted).click(), id)

async function supportFileOf(pc) {
  const file = join(pc.profile, 'support.zip')
  await pc.app.evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), file)
  await clickMenu(pc, 'support')
  await expect.poll(() => existsSync(file) && readFileSync(file).length).toBeGreaterThan(0)
  return Object.fromEntries(
    Object.entries(unzipSync(readFileSync(file))).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
  )
}

test('the window keeps its size, speaks the language, prints a paper as it lies, and saves a support file', async ({
  newPc,
}) => {
  const pc = await newPc()
  await button(pc.page, 'मराठी').click()
  await expect.poll(async () => (await menuOf(pc)).at(-1)[0]).toBe('मदत')
  await button(pc.page, 'English').click()
  await expect
    .poll(() => menuOf(pc))
    .toEqual([
      ['File', 'Print', 'Quit'],
      ['Edit', 'Undo', 'Cut', 'Copy', 'Paste', 'Select all'],
      ['View', 'Larger', 'Smaller', 'Usual size', 'Full screen'],
      ['Help', 'Save a support file', 'About Shala Desk'],
    ])

  const { productKey } = await foundSchool(pc)
  await pc.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    globalThis.printed = []
    window.webContents.print = ({ landscape }) => globalThis.printed.push(landscape)
    window.setSize(560, 440)
  })
  const printed = () => pc.app.evaluate(() => globalThis.printed)
  await clickMenu(pc, 'print')
  await expect.poll(printed).toEqual([false])
  await pc.page.goto('app://shala-desk/report?paper=register')
  await button(pc.page, 'Print').click()
  await expect.poll(printed).toEqual([false, true])

  const files = await supportFileOf(pc)
  expect(JSON.parse(files['about.json']).health).toMatchObject({ server: { kind: 'own', connection: 'online' } })
  expect(files['logs/server-1.log']).toContain('"msg":"listening"')
  for (const secret of [productKey, 'Uma', 'Asha', 'Lab School', 'owner@', pc.profile])
    expect(JSON.stringify(files)).not.toContain(secret)

  await expect.poll(() => readFileSync(join(pc.profile, 'settings.json'), 'utf8')).toContain('"width": 560')
  await pc.kill()
  await pc.start()
  expect(await pc.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())).toEqual([560, 440])
})

test('a server that cannot start says why and what to do', async ({ newPc }) => {
  const pc = await newPc()
  // SQLite takes a folder in the database's place for a fault of the disk.
  mkdirSync(join(pc.profile, 'sample-records'))
  mkdirSync(join(pc.profile, 'sample-records', 'records.sqlite'))
  await button(pc.page, 'Look around with sample data').click()
  await expect(pc.page.getByRole('alert')).toContainText('The disk could not read the records. Restart the')
  expect(await axeFindings(pc.page)).toEqual([])
  expect(await invoke(pc, 'serverChoice')).toBeNull()
})
