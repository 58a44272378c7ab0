import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import { fail, succeed, type Envelope } from '@shared/api/envelope'
import { distributor } from '@shared/desktop/distributor'
import { readPlan, type Plan } from '@shared/desktop/plan-file'
import { msg } from '@shared/text/message'
import { presentWords } from '../words'
import { hostingFolder } from './folders'

const largestPlanBytes = 10_000
const planFile = () => join(hostingFolder(), 'plan.json')

function planIn(file: string): Plan | undefined {
  if (!distributor?.publicKey || !existsSync(file) || statSync(file).size > largestPlanBytes) return undefined
  return readPlan(readFileSync(file, 'utf8'), distributor.publicKey)
}

export const presentPlan = (): Plan | undefined => planIn(planFile())

export const lacksPlan = (): boolean => Boolean(distributor?.publicKey) && !presentPlan()

/** Asks for a plan file and keeps it. The result is false if the user cancels. */
export async function choosePlan(window: BrowserWindow): Promise<Envelope<boolean>> {
  const { planNeeded } = presentWords()
  const [file] = (await dialog.showOpenDialog(window, { title: planNeeded, message: planNeeded })).filePaths
  if (!file) return succeed(false)
  const [plan, present] = [planIn(file), presentPlan()]
  if (!plan) return fail('BAD_PLAN', msg('That is not a plan file from your supplier, or it has been changed.'))
  if (present && plan.endsOn < present.endsOn) return fail('OLDER_PLAN', msg('That plan ends before the present one.'))
  if (present && plan.school !== present.school) return fail('OTHER_PLAN', msg('That plan is for another school.'))
  try {
    writeFileSync(`${planFile()}.new`, readFileSync(file))
    renameSync(`${planFile()}.new`, planFile())
    return succeed(true)
  } catch {
    return fail('NOT_SAVED', msg('The plan could not be saved. Use the account that set up the records.'))
  }
}
