import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/fixtures'
import { call, foundSchool, invoke, owner } from '../support/own-school'
import { button, field, registerLink, signIn, syncStatus, takeRegister } from '../support/screens'
import { axeFindings } from './still-axe'

test('a second computer joins by one code, refuses another certificate, and finds its server again at a new address', async ({
  newPc,
}) => {
  const network = { SHALA_LAB_ADDRESS: '127.0.0.2' }
  const host = await newPc(network)
  const { productKey, marks } = await foundSchool(host)
  await button(host.page, /Uma Joshi/).click()
  await expect(host.page.getByRole('menuitem', { name: 'This computer' })).toBeVisible()
  expect(await axeFindings(host.page)).toEqual([])
  await host.page.getByRole('menuitem', { name: 'This computer' }).click()
  await host.page.getByRole('switch').click()
  const shown = host.page.getByRole('dialog').getByRole('status')
  await expect(shown).toHaveText(/^\w{4}-\w{4}-\w{4}$/)
  const code = await shown.textContent()
  await expect(host.page.locator('[data-fingerprint]')).toBeVisible()
  expect(await axeFindings(host.page)).toEqual([])
  expect(code).not.toBe(productKey)
  const [address] = (await invoke(host, 'sharing')).urls
  const preset = join(host.profile, 'preset.json')
  writeFileSync(preset, await invoke(host, 'presetText', productKey))
  await host.app.evaluate(({ Tray }) => {
    Tray.prototype.setContextMenu = ({ items }) => void (globalThis.inTray = items.at(-1).label)
  })
  await button(host.page.getByRole('dialog'), 'Close').click()
  for (const [language, quit] of [
    ['मराठी', 'बंद करा'],
    ['English', 'Quit'],
  ]) {
    await button(host.page, /Uma Joshi/).click()
    await host.page.getByRole('menuitem', { name: language }).click()
    await expect.poll(() => host.app.evaluate(() => globalThis.inTray)).toBe(quit)
  }
  await expect.poll(async () => (await call(host, 'user/getUserData'))[0].language).toBe('en')
  await host.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

  const presetPc = await newPc({ SHALA_PRESET: preset })
  await expect(presetPc.page).toHaveURL(/\/auth\/login$/)
  expect((await invoke(presetPc, 'chooseServer', { kind: 'own' })).code).toBe('PRESET')
  await presetPc.quit()

  const pc = await newPc()
  async function joinWith(typed) {
    for (const [label, text] of Object.entries(typed)) await field(pc.page, label).fill(text)
    await button(pc.page, 'Join').click()
  }
  await button(pc.page, 'Join a school').click()
  await joinWith({ 'Server address': address })
  await expect(pc.page.getByRole('alert')).toContainText('Type the code that it shows')
  await joinWith({ 'Joining code': productKey })
  await expect(pc.page.getByRole('alert')).toContainText('That is not the code')
  expect(await axeFindings(pc.page)).toEqual([])
  await joinWith({ 'Joining code': code.toLowerCase().replaceAll('-', ' '), 'Server address': '' })
  await expect(pc.page).toHaveURL(/\/auth\/login$/)
  await expect(pc.page.getByText('The records are kept at https://127.0.0.2')).toBeVisible()
  expect(await axeFindings(pc.page)).toEqual([])
  await signIn(pc.page, owner)
  await expect(registerLink(pc.page, '5-A')).toBeVisible()

  await host.quit()
  await takeRegister(pc.page, '5-A', ['Bala Shinde'])
  const identity = join(host.profile, 'records', 'tls', 'identity.pem.locked')
  renameSync(identity, `${identity}.paired`)
  await host.start()
  await expect.poll(() => invoke(host, 'sharing').catch(() => null)).toBeTruthy()
  await invoke(pc, 'syncNow')
  await expect(pc.page.getByText('A different computer is answering')).toBeVisible()
  await expect(syncStatus(pc.page)).toHaveText('1 change waiting')
  expect(await axeFindings(pc.page)).toEqual([])
  expect(await marks()).toEqual([null, null])

  await host.quit()
  await pc.quit()
  renameSync(`${identity}.paired`, identity)
  network.SHALA_LAB_ADDRESS = '127.0.0.3'
  await host.start()
  // As a copy of this disk would find on another computer.
  const settingsFile = join(pc.profile, 'settings.json')
  const settings = JSON.parse(readFileSync(settingsFile, 'utf8'))
  writeFileSync(settingsFile, JSON.stringify({ ...settings, networkCards: ['another card'] }))
  await pc.start()
  await expect(syncStatus(pc.page)).toHaveText('All sent', { timeout: 60_000 })
  expect(await marks()).toEqual(['present', 'absent'])
  expect((await invoke(pc, 'serverChoice')).url).toContain('127.0.0.3')
  // A machine with no network card cannot tell that it is a copy.
  if (settings.networkCards) {
    const { deviceId } = await invoke(pc, 'status')
    expect(deviceId).not.toBe(settings.deviceId)
    await expect.poll(() => call(host, 'activationKey/isAlreadyValidatedKey', { deviceId })).toBe(true)
  }
})
