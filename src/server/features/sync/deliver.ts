import { checkSignIns, commandVersion, deliver, sealedCommand, type Outcome, type Parcel } from '@shared/api/sync'
import { contractNamed } from '@shared/catalogue'
import { byId } from '@shared/grouping'
import { unseal } from '@shared/sealing'
import { msg } from '@shared/text'
import { usersWithCredentials } from '../../auth/credentials'
import { hasEnded, readGrant } from '../../auth/grants'
import { attentionId, keepLeftovers, wholeCommand } from '../../calls/attention'
import { handlePublic, type Delivery, type Leftover } from '../../calls/handlers'
import { applyOnce, findReceipt } from '../../calls/run'
import { orRefusal } from '../../calls/savepoint'
import { isOneOf } from '../../calls/working-sets'
import { faultForLog, isDiskFull } from '../../db/errors'
import type { StoredReceipt } from '../../db/tables'
import { readSigned, sign } from '../../identity'
import { Refusal } from '../../refusal'
import { noteContact } from '../../school/contact'
import type { Server } from '../../server'
import { reasonFor, requestFor } from './as-author'
import { retryWaiting } from './attention'

type Reason = Pick<Leftover, 'kind' | 'code' | 'message'>
type Opened = NonNullable<ReturnType<typeof open>>
type Original = NonNullable<Delivery['original']>

const held: Reason = {
  kind: 'held',
  code: 'GRANT_ENDED',
  message: msg("Its author's password or account changed before it arrived."),
}
const faulty: Reason = {
  kind: 'refused',
  code: 'SERVER_FAULT',
  message: msg('The server had a fault each time it tried this.'),
}

function open({ identity }: Server, parcel: Parcel) {
  try {
    const command = sealedCommand.parse(unseal(parcel.sealed, identity))
    const grant = readGrant(identity, command.grant)
    return grant && command.id === parcel.id ? { command, grant } : undefined
  } catch {
    return undefined
  }
}

function taken(
  server: Server,
  id: string,
  stored: Pick<StoredReceipt, 'logNumber' | 'stamp' | 'unapplied'> | undefined,
) {
  const original = stored && { stamp: stored.stamp, ...stored.unapplied }
  const proof = original ? sign(server.identity, `receipt ${id}`, original) : ''
  return {
    id,
    state: 'taken',
    receipt: { epoch: server.identity.epoch, logNumber: stored?.logNumber ?? 0, proof },
  } as const
}

/** Applies one command, or keeps it in Needs attention. With `giveUp`, only keeps it. */
function take(server: Server, { command, grant }: Opened, delivery: Delivery, giveUp?: Reason): Promise<Outcome> {
  const { id, call, input, schoolId } = command
  const authorId = grant.userId
  return server.transact(async (db) => {
    const receipt = await findReceipt(server, db, authorId, id)
    if (receipt) return taken(server, id, receipt)
    const kept = db
      .selectFrom('attention')
      .select('kind')
      .where('id', '=', attentionId(authorId, id, wholeCommand))
    if (await kept.executeTakeFirst()) return taken(server, id, undefined)

    const author = await usersWithCredentials(db).where('user.id', '=', authorId).executeTakeFirst()
    const keep = async (reason: Reason) => {
      const leftover = { ...reason, part: wholeCommand, input: Object(input) as object }
      await keepLeftovers(server, db, { call, authorId, schoolId, delivery }, [leftover])
      return { ...taken(server, id, undefined), state: reason.kind === 'held' ? 'held' : 'taken' } as const
    }
    if (giveUp) return keep(giveUp)
    // Work that was accepted before a restore is not held for what happened to its author afterwards.
    if (!author || (hasEnded(grant.credentialVersion, author) && !delivery.original)) return keep(held)

    const applied = await orRefusal(db, async () => {
      const request = await requestFor(server, db, { call, input, author, deviceId: grant.deviceId, delivery })
      const stored = await applyOnce(server, db, request, id)
      if (schoolId && request.caller.scope.schoolIds.has(schoolId)) await noteContact(db, schoolId, server.now())
      return stored
    })
    return applied instanceof Refusal ? keep(reasonFor(applied)) : taken(server, id, applied)
  })
}

async function deliverOne(server: Server, parcel: Parcel, clockAheadMilliseconds?: number): Promise<Outcome> {
  const { id, earlierProof, lastTry } = parcel
  const opened = open(server, parcel)
  if (!opened) return { id, state: 'unreadable', receipt: null }
  if (opened.command.version > commandVersion || !contractNamed(opened.command.call)) {
    return { id, state: 'too-new', receipt: null }
  }
  const original = earlierProof ? readSigned<Original>(server.identity, `receipt ${id}`, earlierProof) : undefined
  const { schoolId, savedAt } = opened.command
  const unapplied = { conflicts: [...new Set(original?.conflicts)], skipped: [...new Set(original?.skipped)] }
  const delivery = { commandId: id, schoolId, savedAt: new Date(savedAt), clockAheadMilliseconds, unapplied, original }
  try {
    return await take(server, opened, delivery)
  } catch (error) {
    if (isDiskFull(error)) throw error
    server.logger.error({ call: opened.command.call, ...faultForLog(error) }, 'delivery failed')
    return lastTry ? take(server, opened, delivery, faulty) : { id, state: 'failed', receipt: null }
  }
}

/** Takes sealed commands in order. It stops at one that must be sent again, so that none overtakes it. */
export async function deliverParcels(server: Server, parcels: readonly Parcel[], sentAt?: string): Promise<Outcome[]> {
  const clockAhead = sentAt ? Date.parse(sentAt) - server.now().getTime() : undefined
  const outcomes: Outcome[] = []
  for (const parcel of parcels) {
    const outcome = await deliverOne(server, parcel, clockAhead)
    outcomes.push(outcome)
    if (outcome.state === 'failed' || outcome.state === 'too-new') break
  }
  if (outcomes.some(({ state }) => state === 'taken')) await retryWaiting(server)
  return outcomes
}

handlePublic(deliver, async ({ commands, sentAt }, { server }) => ({
  outcomes: await deliverParcels(server, commands, sentAt),
}))

handlePublic(checkSignIns, async ({ users }, { server }) => {
  const ids = users.map(({ userId }) => userId)
  const known = byId(await usersWithCredentials(server.db).where(isOneOf('user.id', ids)).execute())
  const ended = users.filter(({ userId, credentialVersion }) => hasEnded(credentialVersion, known.get(userId)))
  return { ended: ended.map(({ userId }) => userId) }
})
