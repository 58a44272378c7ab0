import { rmSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { addDays } from '@shared/rules/days'
import { findBrowser } from '../scripts/programs.mjs'
import { findElectron, hasDisplay } from '../scripts/steps.mjs'
import { apiAt } from '../tests/support/api'
import { newDevice } from '../tests/support/device'
import { launchPc } from '../tests/support/fixtures'
import { button, menuItem, registerLink, signIn } from '../tests/support/screens'
import { serve } from '../tests/support/served'
import { oneSchool } from './school'
import { registerFor, seed, today } from './seed'
import { slowLink, startSlowLink } from './slow-link'
import { elapsed, medianOf } from './timing'

const viewport = { width: 1024, height: 768 }
const registerIsOffered = () => document.querySelector('a[href^="/attendance/register?"]')

/** Timed inside the page: from each tap until the next frame that shows its result. Thinking time is left out. */
function openAndSave(link) {
  const until = (isShown) =>
    new Promise((resolve) => {
      const look = () => (isShown() ? resolve() : requestAnimationFrame(look))
      look()
    })
  async function timed(element, isShown) {
    const start = performance.now()
    element.click()
    await until(isShown)
    return performance.now() - start
  }
  const tiles = () => document.querySelectorAll('ul[aria-label=Pupils] li > button:first-child')
  const status = () => document.querySelector('form [role=status]')?.textContent ?? ''
  return timed(link, () => tiles().length === 40).then(async (opening) => {
    tiles()[3].click()
    await until(() => status() === 'Not saved yet')
    await new Promise((resolve) => setTimeout(resolve, 500))
    return (
      opening + (await timed(document.querySelector('form button[type=submit]'), () => /^(Saved|Sent)/.test(status())))
    )
  })
}

/** Every byte that has come down the slow link, headers too, by the time that the teacher can take a register. */
async function coldVisit(browser, url, teacher) {
  const link = await startSlowLink(url)
  const page = await browser.newPage({ viewport })
  await page.goto(link.url)
  await signIn(page, teacher.email)
  await page.waitForFunction(registerIsOffered)
  const bytes = link.bytesReceived()
  await page.context().close()
  link.close()
  return bytes / 1000
}

async function slowRegister(browser, url, teacher) {
  const page = await browser.newPage({ viewport })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await page.goto(url)
  await signIn(page, teacher.email)
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 })
  const throughput = slowLink.bitsPerSecond / 8
  const conditions = {
    offline: false,
    latency: slowLink.roundTripMilliseconds,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  }
  await devtools.send('Network.emulateNetworkConditions', conditions)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  const times = []
  for (let run = 0; run < 7; run++) {
    times.push(await registerLink(page, '1-A').evaluate(openAndSave))
    await button(page, 'All sent').waitFor()
    await menuItem(page, 'Dashboard').click()
    await page.waitForTimeout(2500)
  }
  return medianOf(times)
}

async function desktopStart(url, admin, teacher) {
  if (!hasDisplay() || !findElectron()) return undefined
  const [{ key }] = await apiAt(url, admin.token).call('activationKey/generateActivationKey', { count: 1, seats: 1 })
  const pc = await launchPc()
  await pc.join(url, key)
  await signIn(pc.page, teacher.email)
  await registerLink(pc.page, '1-A').waitFor()
  const times = []
  for (let run = 0; run < 3; run++) {
    await pc.quit()
    times.push(await elapsed(async () => (await pc.start()).waitForFunction(registerIsOffered)))
  }
  await pc.quit()
  rmSync(pc.profile, { recursive: true, force: true })
  return medianOf(times) / 1000
}

async function sendBacklog(url, { schoolId, principal, rooms }) {
  const link = await startSlowLink(url)
  const pc = await newDevice({ url: link.url, clock: { now: new Date() } }).signIn(principal)
  for (let turn = 0; turn < 1000; turn++) {
    const register = registerFor(rooms[turn % 50], addDays(today, -1 - Math.floor(turn / 50)), turn)
    await pc.save('attendance/checkInStudentByTeacher', register, schoolId)
  }
  const time = await elapsed(pc.sync)
  link.close()
  if ((await pc.client.status()).waiting > 0) throw new Error('The backlog was not sent')
  return time / 1000
}

export async function benchClients() {
  const { dataDir, schools, admin } = await seed(oneSchool)
  const { url, close } = await serve({ dataDir, env: {} })
  const { teacher } = schools[0].rooms[0]
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-quic', '--disable-gpu'] })
  const [kilobytes, register] = [await coldVisit(browser, url, teacher), await slowRegister(browser, url, teacher)]
  await browser.close()
  const rows = [
    { work: "a cold browser to a teacher's dashboard", unit: 'kB', value: kilobytes, target: 250 },
    { work: 'open and save a register, slow link and CPU', unit: 'ms', value: register, target: 200 },
    { work: 'desktop start to dashboard', unit: 's', value: await desktopStart(url, admin, teacher), target: 2 },
    {
      work: 'send 1,000 waiting registers, slow link',
      unit: 's',
      value: await sendBacklog(url, schools[0]),
      target: 60,
    },
  ]
  await close()
  return rows
}
