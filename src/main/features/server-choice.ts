import { existsSync } from 'node:fs'
import { freezerOf } from '@machine/freezing'
import * as z from 'zod'
import { fail, failSaying, succeed, type Failure } from '@shared/api/envelope'
import type { ServerChoice } from '@shared/desk'
import { CliFailure } from '@shared/desktop/complaint'
import { menuWords } from '@shared/desktop/menu'
import { msg, type Key } from '@shared/text/message'
import type { DesktopApp, Feature } from '../desktop-app'
import { lookForHomeAgain } from '../hosting/other-drive'
import { hostingFolder, recordsFolder } from '../install/folders'
import { whyNotStarted } from '../install/not-started'
import { choosePlan, lacksPlan } from '../install/plan'
import { expose } from '../ipc'

const serverChoice = z.union([
  z.object({ kind: z.literal('sample') }),
  z.object({ kind: z.literal('own') }),
  z.object({ kind: z.literal('remote'), url: z.string().max(500), fingerprint: z.string().max(100).optional() }),
])

/** A bare name is taken as HTTPS; a bare address with a port, as a lab's plain HTTP. */
function originOf(typed: string): string | undefined {
  const address = typed.trim()
  const scheme = address.includes('://') ? '' : /:\d+\/?$/.test(address) ? 'http://' : 'https://'
  try {
    const { protocol, origin } = new URL(scheme + address)
    return protocol === 'http:' || protocol === 'https:' ? origin : undefined
  } catch {
    return undefined
  }
}

export async function switchTo(choice: ServerChoice | undefined, { settings, link, client }: DesktopApp) {
  settings.set('server', undefined)
  void link.stop()
  // Lets a round that is still talking to the old server finish first.
  await client.syncNow()
  client.leaveServer()
  settings.set('server', choice)
}

/** New records are never begun where a restart would erase them. */
export async function unlessKept(): Promise<Failure | undefined> {
  lookForHomeAgain()
  if (existsSync(recordsFolder()) || !(await freezerOf(hostingFolder()))) return undefined
  return fail(
    'FROZEN',
    msg("This computer's disk forgets everything at each restart, so the records cannot be kept on it."),
  )
}

export async function choose(wanted: ServerChoice | null, desktop: DesktopApp) {
  const { settings, link, client, window } = desktop
  if (settings.get('preset')) return fail('PRESET', msg("Your administrator has set this computer's server."))
  const frozen = wanted?.kind === 'own' && (await unlessKept())
  if (frozen) return frozen
  const plan = wanted?.kind === 'own' && lacksPlan() ? await choosePlan(window) : undefined
  if (plan && !plan.result) return plan.success ? fail('NO_PLAN', menuWords.planNeeded) : plan
  const url = wanted?.kind === 'remote' ? originOf(wanted.url) : ''
  if (url === undefined) return fail('BAD_ADDRESS', msg('Enter an address such as https://records.example.org.'))
  await switchTo(wanted?.kind === 'remote' ? { ...wanted, url } : (wanted ?? undefined), desktop)
  if (!wanted) return succeed({ setupToken: null })

  const trouble = await link.connection().then(
    () => undefined,
    (error: Error) => error,
  )
  const complaint = trouble && whyNotStarted(trouble)
  // The choice stands, and the screen offers to open or restore them.
  if (
    wanted.kind === 'own' &&
    trouble instanceof CliFailure &&
    (trouble.complaint.isLocked || trouble.complaint.damage)
  )
    return failSaying('NOT_OPENED', trouble.message)
  if (!complaint) await client.syncNow()
  const { facts, connection } = await client.status()
  if (facts) return succeed({ setupToken: wanted.kind === 'own' && facts.needsSetup ? link.setupToken : null })
  await switchTo(undefined, desktop)
  if (connection === 'update-app') return fail('UPDATE_APP', msg('The server is newer than this app. Update the app.'))
  if (connection === 'update-server')
    return fail('UPDATE_SERVER', msg('The server is older than this app. Update the server.'))
  return complaint
    ? fail('NOT_STARTED', complaint as Key)
    : fail('OFFLINE', msg('No Shala Desk server answered at that address.'))
}

export const startServerChoice: Feature = (desktop) => {
  expose('serverChoice', z.tuple([]), async () => desktop.settings.get('server') ?? null)
  expose('unusedSetupToken', z.tuple([]), async () => {
    const { settings, link } = desktop
    return settings.get('server')?.kind === 'own' && settings.get('facts')?.needsSetup ? link.setupToken : null
  })
  expose('chooseServer', z.tuple([serverChoice.nullable()]), (choice) => choose(choice, desktop))
}
