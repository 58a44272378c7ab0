import { setImmediate } from 'node:timers/promises'
import { contractNamed } from '@shared/api/all'
import { checkSignIns, commandVersion, deliver, sealedCommand, type Outcome, type Parcel } from '@shared/api/sync/sync'
import { unseal } from '@shared/crypto/sealing'
import { unsealShort } from '@shared/crypto/short-form'
import { byId } from '@shared/grouping'
import { once } from '@shared/once'
import { msg } from '@shared/text/message'
import { usersWithCredentials } from '../../auth/credentials'
import { hasEnded, readGrant } from '../../auth/grants'
import { handlePublic } from '../../calls/handlers'
import { doubtBetween } from '../../clock'
import type { Server } from '../../server'
import { faultForLog, isDiskFull } from '../../store/errors'
import { longestGroupMilliseconds } from '../../store/group-commit'
import { isOneOf } from '../../store/paging'
import { retryWaiting } from './attention'
import { NoRoom } from './leftovers'
import { checkNotLost } from './lost-work'
import type { Reason } from './proofs'
import { pupilBehind, takePupilsWork } from './pupils-work'
import { applied, taking, type Timing } from './taking'

const faulty: Reason = {
  kind: 'refused',
  code: 'SERVER_FAULT',
  message: msg('The server had a fault each time it tried this.'),
}

/** With a head, it is in the short form. */
type Arrival = Parcel & { readonly head?: string }

function unsealed({ identity }: Server, { id, sealed, head }: Arrival) {
  try {
    const command = sealedCommand.parse(
      head === undefined ? unseal(sealed, identity) : unsealShort(id, { head, body: sealed }, identity),
    )
    return command.id === id ? command : undefined
  } catch {
    return undefined
  }
}

/** A parcel's command and who stands behind it, or why it cannot be taken. */
function open(server: Server, parcel: Arrival) {
  const command = unsealed(server, parcel)
  const [grant, pupil] = command ? [readGrant(server.identity, command.grant), pupilBehind(server, command)] : []
  const authorId = grant?.userId ?? pupil?.studentId
  if (!command || !authorId) return { parcel, fault: 'unreadable' } as const
  if (command.version > commandVersion || !contractNamed(command.call)) return { parcel, fault: 'too-new' } as const
  return { parcel, command, grant, pupil, authorId }
}

type Opening = ReturnType<typeof open>

async function deliverOne(server: Server, opening: Opening, timing: Timing): Promise<Outcome> {
  const untaken = (state: Outcome['state']) => ({ id: opening.parcel.id, state, receipt: null })
  // Anyone can send these, and they wait for no database, so other calls are let in between them.
  if (opening.fault) return setImmediate(untaken(opening.fault))
  const { parcel, command, grant, pupil, authorId } = opening
  const proof = parcel.earlierProof
  if (proof) await checkNotLost(server, { id: parcel.id, authorId, proof })
  const attempt = (giveUp?: Reason) =>
    (grant
      ? server.transact(taking(server, parcel, { command, grant }, timing, giveUp))
      : takePupilsWork(server, command, pupil!).then((receipt) => applied(server, receipt))
    ).catch((error: unknown) => (error instanceof NoRoom ? untaken('no-room') : Promise.reject(error)))
  try {
    return await attempt()
  } catch (error) {
    if (isDiskFull(error)) throw error
    server.logger.error({ call: command.call, ...faultForLog(error) }, 'delivery failed')
    return parcel.lastTry && grant ? attempt(faulty) : untaken('failed')
  }
}

/**
 * A backlog would wait for the disk once for each command, so on SQLite the staff's fresh work shares commits. This takes
 * as many as are of that sort and fit the time. After any trouble it has taken none, and they go one by one.
 */
function deliverRun(server: Server, ahead: (by: number) => Opening | undefined, timing: Timing): Promise<Outcome[]> {
  const run = server.transact(async (db) => {
    const outcomes: Outcome[] = []
    const deadline = performance.now() + longestGroupMilliseconds
    while (performance.now() < deadline) {
      const next = ahead(outcomes.length)
      if (!next?.grant || next.parcel.earlierProof) break
      outcomes.push(await taking(server, next.parcel, { command: next.command, grant: next.grant }, timing)(db))
    }
    return outcomes
  })
  return run.catch(() => [])
}

/**
 * While the server doubts its own clock, a sender's that it would not doubt stands in for it. The doubted one is used
 * only when the sender's agrees, as both would after a long closure.
 */
function timingOf({ clock }: Server, sentAt: string | undefined): Timing {
  const [{ now, trusted, doubt }, senders] = [clock.read(), sentAt && new Date(sentAt)]
  if (!senders) return {}
  const standIn = !doubtBetween(trusted, senders) ? senders : doubtBetween(now, senders) ? trusted : now
  const used = doubt ? standIn : now
  return { now: doubt && used, clockAheadMilliseconds: senders.getTime() - used.getTime() }
}

/** Takes sealed commands in order. It stops at one that must be sent again, so that none overtakes it. */
export async function deliverParcels(server: Server, parcels: readonly Arrival[], sentAt?: string): Promise<Outcome[]> {
  const timing = timingOf(server, sentAt)
  const outcomes: Outcome[] = []
  // Unsealing is the costly part, so a parcel is opened once, when its turn comes.
  const openings = parcels.map((parcel) => once(() => open(server, parcel)))
  const ahead = (by: number) => openings[outcomes.length + by]?.()
  let sharesCommits = server.engine === 'sqlite' && parcels.length > 1
  while (outcomes.length < parcels.length) {
    const run = sharesCommits ? await deliverRun(server, ahead, timing) : []
    outcomes.push(...run)
    sharesCommits = run.length > 0
    if (sharesCommits) continue
    const outcome = await deliverOne(server, ahead(0)!, timing)
    outcomes.push(outcome)
    if (outcome.state === 'failed' || outcome.state === 'too-new') break
  }
  if (outcomes.some(({ state }) => state === 'taken')) await retryWaiting(server)
  return outcomes
}

export const deliverCalls = [
  handlePublic(deliver, async ({ commands, heads = [], sentAt, lastSent }, { server }) => {
    if (lastSent) await checkNotLost(server, lastSent)
    const parcels = commands.map(({ head, ...parcel }) => ({ ...parcel, head: heads[head ?? -1] }))
    return { outcomes: await deliverParcels(server, parcels, sentAt), epoch: server.identity.epoch }
  }),

  handlePublic(checkSignIns, async ({ users }, { server }) => {
    const ids = users.map(({ userId }) => userId)
    const known = byId(await usersWithCredentials(server.db).where(isOneOf('user.id', ids)).execute())
    const ended = users.filter(({ userId, credentialVersion }) => hasEnded(credentialVersion, known.get(userId)))
    return { ended: ended.map(({ userId }) => userId) }
  }),
]
