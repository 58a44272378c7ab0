import { ed25519 } from '@noble/curves/ed25519.js'
import * as z from 'zod'
import { fromBase64, toBase64 } from './base64'
import { day } from './fields'

export const planTerms = z.object({ school: z.string().trim().min(1).max(200), endsOn: day })
export type Plan = z.infer<typeof planTerms>

const format = { format: 'shala-desk-plan', version: 1 } as const
const planFile = planTerms.extend({
  format: z.literal(format.format),
  version: z.literal(format.version),
  signature: z.string(),
})

const signedBytes = ({ school, endsOn }: Plan) => new TextEncoder().encode(JSON.stringify([format, school, endsOn]))

export function newPlanKeys(): { publicKey: string; secretKey: string } {
  const { publicKey, secretKey } = ed25519.keygen()
  return { publicKey: toBase64(publicKey), secretKey: toBase64(secretKey) }
}

export function signPlan(plan: Plan, secretKey: string): string {
  const signature = toBase64(ed25519.sign(signedBytes(plan), fromBase64(secretKey)))
  return `${JSON.stringify({ ...format, ...plan, signature }, null, 2)}\n`
}

/** Undefined for anything but a plan that this key's holder signed. */
export function readPlan(text: string, publicKey: string): Plan | undefined {
  try {
    const { school, endsOn, signature } = planFile.parse(JSON.parse(text))
    const plan = { school, endsOn }
    return ed25519.verify(fromBase64(signature), signedBytes(plan), fromBase64(publicKey)) ? plan : undefined
  } catch {
    return undefined
  }
}
