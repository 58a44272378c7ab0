import { readFileSync } from 'node:fs'
import * as z from 'zod'

const link = z.url({ protocol: /^(https|mailto)$/ })
const format = z.strictObject({
  name: z.string().regex(/^[^\r\n]+$/),
  contactUrl: link,
  publicKey: z.base64().length(44).optional(),
  updateUrl: z.url({ protocol: /^https$/ }).optional(),
})

function read(file) {
  const { data, error } = format.safeParse(JSON.parse(readFileSync(file, 'utf8')))
  if (error) throw new Error(`Check ${file}:\n${z.prettifyError(error)}`)
  return data
}

export const distributor = process.env.SHALA_DISTRIBUTOR ? read(process.env.SHALA_DISTRIBUTOR) : null

export const define = { __DISTRIBUTOR__: JSON.stringify(distributor) }
