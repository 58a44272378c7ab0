import { createHash, randomBytes } from 'node:crypto'
import { user as userKind } from '@shared/records/users'
import { msg } from '@shared/text/message'
import { Refusal } from '../refusal'
import type { Server } from '../server'
import { unlessFull } from '../store/errors'
import { repeated } from '../store/repeated'
import type { Db, Tables } from '../store/tables'
import { callerFor, type Caller } from './caller'
import { usersWithCredentials } from './credentials'

const tokenLifeMilliseconds = 30 * 86_400_000

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('base64url')

/** Sign-ins that a full disk had no room for, by hash. They end with the process, or a restore. */
const unwritten = new Map<string, Tables['token'] & { epoch: string }>()

export async function issueToken(server: Server, userId: string, credentialVersion: number, deviceId: string | null) {
  const { now, trusted } = server.clock.read()
  const token = randomBytes(32).toString('base64url')
  const expiresAt = new Date(now.getTime() + tokenLifeMilliseconds).toISOString()
  const row = { hash: sha256(token), userId, credentialVersion, deviceId, expiresAt }
  const expired = server.db
    .deleteFrom('token')
    .where('userId', '=', userId)
    .where('expiresAt', '<', trusted.toISOString())
  await unlessFull(expired.execute())
  if (!(await unlessFull(server.db.insertInto('token').values(row).execute())))
    unwritten.set(row.hash, { ...row, epoch: server.identity.epoch })
  return token
}

export async function endToken(db: Db, hash: string): Promise<void> {
  if (!unwritten.delete(hash)) await db.deleteFrom('token').where('hash', '=', hash).execute()
}

async function unwrittenSignIn({ db, identity }: Server, hash: string) {
  const token = unwritten.get(hash)
  if (token?.epoch !== identity.epoch) return undefined
  const found = await usersWithCredentials(db).where('user.id', '=', token.userId).executeTakeFirst()
  const { credentialVersion, deviceId, expiresAt } = token
  return found && { ...found, version: found.credentialVersion, credentialVersion, deviceId, expiresAt }
}

const notSignedIn = () => new Refusal('NOT_SIGNED_IN', msg('Sign in to continue.'), { status: 401 })

/** The three codes differ because a PC erases its cache for the last two, and only asks for the password for the first. */
export async function authenticate(server: Server, authorization: string | undefined): Promise<Caller> {
  const token = /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1]
  if (!token) throw notSignedIn()
  return callerWithToken(server, sha256(token))
}

const userColumns = userKind.row.keyof().options.map((field) => `user.${field}` as const)

const signInsWith = repeated((db, tokenHash: string) =>
  db
    .selectFrom('token')
    .leftJoin('user', 'user.id', 'token.userId')
    .leftJoin('credential', 'credential.userId', 'token.userId')
    .select(userColumns)
    .select(['token.credentialVersion', 'token.deviceId', 'token.expiresAt', 'credential.version'])
    .where('token.hash', '=', tokenHash),
)

export async function callerWithToken(server: Server, tokenHash: string): Promise<Caller> {
  const [stored] = await signInsWith(server.db, tokenHash)
  const row = stored ?? (await unwrittenSignIn(server, tokenHash))
  if (!row) throw notSignedIn()
  const { credentialVersion, deviceId, expiresAt, version, ...user } = row
  if (!user.active) throw new Refusal('USER_GONE', msg('This account is no longer active.'), { status: 401 })
  if (credentialVersion !== version) {
    throw new Refusal('PASSWORD_CHANGED', msg('Your password was changed. Sign in again.'), { status: 401 })
  }
  const { now, latest, doubt } = server.clock.read()
  const left = Date.parse(expiresAt) - now.getTime()
  // One with more than a whole life left was issued by a clock that was ahead.
  if (left < 0 || (!doubt && left > tokenLifeMilliseconds + 86_400_000)) throw notSignedIn()
  return callerFor(server.db, user as Caller['user'], now, { deviceId, tokenHash, postedBy: latest })
}
