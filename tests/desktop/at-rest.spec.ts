import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { DatabaseSync } from '@photostructure/sqlite'
import { password } from '../support/api'
import { emails, ids, runCli, unpackFrozen } from '../support/first-release'
import { expect, test } from '../support/fixtures'
import { keptFolder, scratchFolder } from '../support/folders'
import { familyMarkers, filesHolding } from '../support/markers'
import { call } from '../support/own-school'
import { button, field, menuItem, signIn, takeRegister } from '../support/screens'
import { axeFindings } from './still-axe'

/** A profile as release 6f93d0c left it, with a marker in every family field and an open backup. */
async function layOldRecords(profile, markers) {
  const records = join(profile, 'records')
  const db = new DatabaseSync(unpackFrozen('records.sqlite', records))
  for (const [name, value] of Object.entries(markers)) db.prepare(`update student set "${name}" = ?`).run(value)
  db.exec('update school set planEndsOn = null; pragma wal_checkpoint(truncate)')
  db.close()
  await runCli(['backup', '--data', records, '--plain', '--out', join(records, 'backups/old.shala-backup')])
  writeFileSync(join(profile, 'settings.json'), JSON.stringify({ server: { kind: 'own' } }))
}

test('through an upgrade and a backup no file holds a family detail, and a lost key is made good by a head', async ({
  newPc,
}) => {
  const [profile, old, staging] = [keptFolder(), familyMarkers(100_000_001), keptFolder()]
  await layOldRecords(staging, old)
  // This process still has the first file open, and the app must have its records to itself.
  cpSync(staging, profile, { recursive: true, filter: (path) => !/-(wal|shm)$/.test(path) })
  rmSync(staging, { recursive: true })
  expect(filesHolding(profile, [old.caste]).sort()).toEqual([
    'records/backups/old.shala-backup',
    'records/records.sqlite',
  ])

  const pc = await newPc({}, profile)
  const locking = pc.page.getByRole('dialog', { name: 'Locking the records' })
  await Promise.all([locking.waitFor(), signIn(pc.page, emails.admin)])
  await locking.waitFor({ state: 'hidden' })
  const [fresh, penDrive] = [familyMarkers(100_000_002), scratchFolder()]
  await call(pc, 'student/addEditStudent', { id: ids.asha, ...fresh })
  await call(pc, 'backup/setPolicy', { secondFolder: penDrive })
  await call(pc, 'backup/backUpNow')
  await pc.page.goto(`app://shala-desk/student-management/${ids.asha}?schoolId=${ids.school}`)
  await expect(pc.page.getByText(fresh.caste)).toBeVisible()
  await pc.kill()
  const markers = [old, fresh].flatMap(Object.values)
  expect([profile, penDrive].flatMap((folder) => filesHolding(folder, markers))).toEqual([])
  expect([
    readdirSync(join(profile, 'records/before-upgrade')).length,
    statSync(join(profile, 'records')).mode & 0o077,
  ]).toEqual([1, 0])
  rmSync(penDrive, { recursive: true })

  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const command = ['.', `--user-data-dir=${profile}`, ...asRoot, 'reset-password', emails.teacher]
  const { stdout } = await promisify(execFile)((await import('electron')).default, command)
  expect(stdout).toContain(`One-time password for ${emails.teacher}`)

  // A try starts processes and stretches the secret at its full cost: seconds of CPU, which other tests share.
  const slowly = { timeout: 60_000 }
  rmSync(join(profile, 'records-key.json'))
  await pc.start()
  await field(pc.page, 'Recovery key, password or passphrase').fill('a guess')
  await button(pc.page, 'Open the records').click()
  await expect(pc.page.getByRole('alert')).toContainText('That is not the recovery key', slowly)
  expect(await axeFindings(pc.page)).toEqual([])
  await field(pc.page, 'Recovery key, password or passphrase').fill(password)
  await button(pc.page, 'Open the records').click()
  await expect(menuItem(pc.page, 'Dashboard')).toBeVisible(slowly)
  expect((await call(pc, 'student/fetchStudentWithId', { id: ids.asha })).caste).toBe(fresh.caste)
})

test('a frozen computer keeps no records, and does not close on unsent work without asking', async ({
  world,
  newPc,
}) => {
  test.skip(!existsSync('/dev/shm'), 'There is no memory file system here')
  const pc = await newPc({}, mkdtempSync('/dev/shm/shala-test-'))
  await button(pc.page, 'Start a school').click()
  await expect(pc.page.getByRole('alert')).toContainText('forgets everything at each restart')
  expect(await axeFindings(pc.page)).toEqual([])
  expect(existsSync(join(pc.profile, 'records'))).toBe(false)

  await pc.join(world.url, world.key)
  await signIn(pc.page, world.teacher.email)
  await expect(pc.page.getByRole('note')).toContainText('See "All sent" before you switch it off.')
  await expect(pc.page.getByText('Class 5-A').first()).toBeVisible()
  expect(await axeFindings(pc.page)).toEqual([])
  await world.served.stop()
  await takeRegister(pc.page, '5-A', ['Bala Shinde'])
  pc.page.on('dialog', () => {})
  await pc.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect(pc.page.getByRole('dialog')).toContainText('1 change has not been sent')
  expect(await axeFindings(pc.page)).toEqual([])
  await Promise.all([
    pc.app.waitForEvent('close'),
    button(pc.page, 'Close anyway')
      .click({ noWaitAfter: true })
      .catch(() => {}),
  ])
})
