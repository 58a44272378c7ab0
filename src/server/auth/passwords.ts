import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'

// One of OWASP's equivalent scrypt settings; this one needs 16 MiB, which an old PC can spare.
export const passwordCost = { N: 2 ** 14, r: 8, p: 5 }

const derive = (password: string, salt: Buffer, options: typeof passwordCost) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key))),
  )

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16)
  const key = await derive(password, salt, passwordCost)
  return [
    'scrypt',
    passwordCost.N,
    passwordCost.r,
    passwordCost.p,
    salt.toString('base64'),
    key.toString('base64'),
  ].join('$')
}

/** Takes as long with no hash as with one, so that timing does not tell who has an account. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [scheme, N, r, p, salt = '', key = ''] = hash?.split('$') ?? []
  if (scheme !== 'scrypt') return hashPassword(password).then(() => false)
  const derived = await derive(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) })
  return timingSafeEqual(derived, Buffer.from(key, 'base64'))
}
