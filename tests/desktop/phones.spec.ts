import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { Bonjour } from 'bonjour-service'
import { readKeyFile } from '@machine/key-files'
import { newServerCertificate } from '@main/sharing/certificates'
import { findBrowser, findCertutil } from '../../scripts/programs.mjs'
import { expect, test } from '../support/fixtures'
import { scratchFolder } from '../support/folders'
import { filesHolding } from '../support/markers'
import { foundSchool, invoke, owner } from '../support/own-school'
import { button, signIn, takeRegister } from '../support/screens'
import { axeFindings } from './still-axe'

/** Asks the local network, which here is loopback, as a phone does. */
async function lookUp(name) {
  const asker = new Bonjour({ interface: '127.0.0.1', bind: '224.0.0.251' })
  const { mdns } = asker.server
  const asking = setInterval(() => mdns.query(name, 'A'), 200)
  for (;;) {
    const [{ answers }] = await once(mdns, 'response')
    const found = answers.find((answer) => answer.name === name)
    if (!found) continue
    clearInterval(asking)
    asker.destroy()
    return found.data
  }
}

test("a phone that has installed the school's authority works with the server off, and trusts it for no other name", async ({
  newPc,
}) => {
  test.skip(process.platform !== 'linux' || !findCertutil(), "Installing the authority needs NSS's certutil")
  const network = { SHALA_LAB_ADDRESS: '127.0.0.4' }
  const host = await newPc(network)
  const { marks } = await foundSchool(host)
  await invoke(host, 'setSharing', true)
  const { scan, appUrl, fingerprint } = (await invoke(host, 'sharing')).phones
  const { hostname: name, port } = new URL(appUrl)
  expect([name, await lookUp(name)]).toEqual([expect.stringMatching(/^shala-\w+\.local$/), '127.0.0.4'])
  expect((await fetch(new URL('/api/health', scan))).status, 'no call is answered over plain HTTP').toBe(404)

  const home = scratchFolder()
  const store = join(home, '.pki/nssdb')
  mkdirSync(store, { recursive: true })
  const certutil = (...args) => execFileSync(findCertutil(), ['-d', `sql:${store}`, ...args])
  certutil('-N', '--empty-password')
  async function switchOnPhone(address) {
    const phone = await chromium.launchPersistentContext(join(home, 'profile'), {
      executablePath: findBrowser(),
      viewport: { width: 360, height: 740 },
      env: { ...process.env, HOME: home },
      // The name leads where the network said, and every other one to this computer.
      args: [
        '--disable-gpu',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${name}:${port} ${address},MAP *.example 127.0.0.1,MAP *.local 127.0.0.1`,
      ],
    })
    return [phone, phone.pages()[0]]
  }
  let [phone, page] = await switchOnPhone('127.0.0.4')
  await page.goto(scan)
  await button(page, 'Open Shala Desk').click()
  await expect(page.getByRole('alert')).toContainText("does not trust the school's computer yet")
  expect(await axeFindings(page)).toEqual([])
  const file = join(home, 'shala-desk.crt')
  writeFileSync(
    file,
    Buffer.from(
      await (
        await fetch(new URL(await page.getByRole('link', { name: 'Download' }).getAttribute('href'), scan))
      ).arrayBuffer(),
    ),
  )
  const shown = (await page.locator('[data-fingerprint]').innerText()).replaceAll('\n', '')
  expect([shown, new X509Certificate(readFileSync(file)).fingerprint256]).toEqual([fingerprint, fingerprint])
  await phone.close()

  certutil('-A', '-n', 'school', '-t', 'C,,', '-i', file)
  ;[phone, page] = await switchOnPhone('127.0.0.4')
  await page.goto(scan)
  await button(page, 'Open Shala Desk').click()
  await signIn(page, owner)
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 90_000 })
  await expect(page.getByRole('note').filter({ hasText: 'may erase unsent work' })).toBeVisible()
  await host.quit()
  await page.goto(`${appUrl}/attendance/month`)
  await expect(page.getByText('Bala Shinde')).toBeVisible()
  await page.goto(appUrl)
  await takeRegister(page, '5-A', ['Bala Shinde'])
  await phone.close()

  // The school's computer comes back at another address, and the phone's work is still at the same name.
  network.SHALA_LAB_ADDRESS = '127.0.0.5'
  await host.start()
  ;[phone, page] = await switchOnPhone(await lookUp(name))
  await page.goto(appUrl)
  await expect.poll(marks).toEqual(['present', 'absent'])

  // What someone who had stolen the authority's key could make.
  const { key } = JSON.parse(readFileSync(join(host.profile, 'records-key.json'), 'utf8'))
  const authority = readKeyFile({ dataDir: join(host.profile, 'records'), key }, 'authority.pem')
  const verdicts = []
  for (const [names, asked] of [
    [[name], name],
    [['bank.example'], 'bank.example'],
    [['other.local'], 'other.local'],
    [[name, '8.8.8.8'], name],
  ]) {
    const pem = await newServerCertificate(authority, names, new Date())
    const imitation = createServer({ key: pem, cert: pem }, (_incoming, outgoing) => outgoing.end('trusted'))
    await once(imitation.listen(0, '127.0.0.1'), 'listening')
    const tab = await phone.newPage()
    const visit = tab.goto(`https://${asked}:${imitation.address().port}`)
    verdicts.push(
      await visit.then(
        (answer) => answer.text(),
        ({ message }) => /ERR_CERT/.exec(message)?.[0] ?? message,
      ),
    )
    imitation.close().closeAllConnections()
  }
  expect(verdicts).toEqual(['trusted', 'ERR_CERT', 'ERR_CERT', 'ERR_CERT'])
  expect(filesHolding(join(host.profile, 'records'), ['PRIVATE KEY'])).toEqual([])
  await phone.close()
  rmSync(home, { recursive: true })
})
