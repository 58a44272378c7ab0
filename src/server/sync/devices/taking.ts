import type { Delivery } from '../../calls/call'
import { contractNamed } from '@shared/api/all'
import type { Outcome, Parcel, SealedCommand } from '@shared/api/sync/sync'
import type { User } from '@shared/records/users'
import { msg } from '@shared/text/message'
import { usersWithCredentials } from '../../auth/credentials'
import { hasEnded, type Grant } from '../../auth/grants'
import { parseInput } from '../../calls/input'
import { applyOnce, findReceipt, fingerprintOf } from '../../calls/run'
import { noteContact } from '../../domain/schools/contact'
import { Refusal } from '../../refusal'
import type { Server } from '../../server'
import { orRefusal } from '../../store/savepoint'
import { withoutFormer } from '../../store/scope'
import type { Db, StoredReceipt } from '../../store/tables'
import { reasonFor, requestFor } from './as-author'
import { attentionId, keepLeftovers, NoRoom, wholeCommand } from './leftovers'
import { bindingOf, proofOfKept, readProof, signProof, type Proof, type Reason } from './proofs'

export type Timing = Pick<Delivery, 'now' | 'clockAheadMilliseconds'>

interface Opened {
  readonly command: SealedCommand
  readonly grant: Grant
}

const held: Reason = {
  kind: 'held',
  code: 'GRANT_ENDED',
  message: msg("Its author's password or account changed before it arrived."),
}

/** Input that no contract accepts is kept up to this length. Anything longer stays in its outbox. */
const mostUnreadCharacters = 20_000

/** The input as its contract reads it, which drops whatever pads it. Undefined if it is refused. */
function understood({ call, input }: SealedCommand): unknown {
  try {
    return parseInput(contractNamed(call)!, input)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** Work is filed only under a school where its author has worked. With none, it is for a SuperAdmin to decide. */
async function schoolFor(db: Db, { command: { schoolId }, grant }: Opened, author: User | undefined) {
  if (!schoolId || grant.schoolIds?.includes(schoolId)) return schoolId
  const postings = await db
    .selectFrom('posting')
    .select('schoolId')
    .where('userId', '=', grant.userId)
    .orderBy('firstDay', 'desc')
    .execute()
  const isTheirs =
    postings.some((posting) => posting.schoolId === schoolId) || (author?.active && author.role === 'SuperAdmin')
  return isTheirs ? schoolId : (postings[0]?.schoolId ?? null)
}

function taken(server: Server, id: string, proof: Proof | undefined, logNumber = 0): Outcome {
  const receipt = { epoch: server.identity.epoch, logNumber, proof: proof ? signProof(server, id, proof) : '' }
  return { id, state: proof && 'kept' in proof && proof.kept.kind === 'held' ? 'held' : 'taken', receipt }
}

export const applied = (server: Server, { authorId, key, fingerprint, stamp, unapplied, logNumber }: StoredReceipt) =>
  taken(server, key, { stamp, ...unapplied, of: bindingOf(authorId, fingerprint) }, logNumber)

/** The work of applying one command, or of keeping it in Needs attention. With `giveUp`, only of keeping it. */
export function taking(server: Server, parcel: Parcel, opened: Opened, timing: Timing, giveUp?: Reason) {
  const { command, grant } = opened
  const { id, call, input } = command
  const authorId = grant.userId
  const parsed = understood(command)
  const binding = bindingOf(authorId, fingerprintOf(call, parsed ?? input))
  const { original, kept: keptBefore } = readProof(server, parcel, binding)
  // Resent work has a proof already.
  const keptFor = (reason: Reason) => taken(server, id, original ? undefined : proofOfKept(reason, binding))

  return async (db: Db): Promise<Outcome> => {
    const receipt = await findReceipt(server, db, authorId, id)
    if (receipt) return applied(server, receipt)
    const item = await db
      .selectFrom('attention')
      .select(['kind', 'code', 'message', 'wording', 'settledAs'])
      .where('id', '=', attentionId(authorId, id, wholeCommand))
      .executeTakeFirst()
    if (item) return keptFor(item)

    const author = await usersWithCredentials(db).where('user.id', '=', authorId).executeTakeFirst()
    const schoolId = await schoolFor(db, opened, author)
    const unapplied = { conflicts: [...new Set(original?.conflicts)], skipped: [...new Set(original?.skipped)] }
    const delivery = {
      commandId: id,
      schoolId,
      savedAt: new Date(command.savedAt),
      ...timing,
      unapplied,
      original,
      vouched: original?.vouched,
    }
    async function keep(reason: Reason) {
      if (parsed === undefined && JSON.stringify(input ?? null).length > mostUnreadCharacters) throw new NoRoom()
      const leftover = { ...reason, part: wholeCommand, input: Object(parsed ?? input) as object }
      await keepLeftovers(server, db, { call, authorId, schoolId, delivery }, [leftover])
      return keptFor(reason)
    }
    // What was refused before a restore is refused still, until its author says otherwise.
    const reason = giveUp ?? keptBefore
    if (reason) return keep(reason)
    if (!author || (hasEnded(grant.credentialVersion, author) && !delivery.vouched)) return keep(held)
    const stored = await orRefusal(db, async () => {
      const request = await requestFor(server, db, { call, input, parsed, author, deviceId: grant.deviceId, delivery })
      const done = await applyOnce(server, db, request, id)
      if (schoolId && withoutFormer(request.caller.scope).schoolIds.has(schoolId))
        await noteContact(db, schoolId, timing.now ?? server.now())
      return done
    })
    return stored instanceof Refusal ? keep(reasonFor(stored, original, server)) : applied(server, stored)
  }
}
