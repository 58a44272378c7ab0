import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import type { Context } from 'hono'

const smallestWorthCompressing = 8192
const headers = {
  'content-type': 'application/json; charset=utf-8',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
}

const compressors = {
  br: (text: string) => promisify(brotliCompress)(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: (text: string) => promisify(gzip)(text, { level: 2 }),
}

export function acceptedEncoding(context: Context): 'br' | 'gzip' | undefined {
  const accepted = context.req.header('accept-encoding') ?? ''
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding))
}

export async function jsonResponse(context: Context, body: unknown, status = 200): Promise<Response> {
  const text = JSON.stringify(body)
  const encoding = text.length >= smallestWorthCompressing && acceptedEncoding(context)
  if (!encoding) return new Response(text, { status, headers })
  const packed = new Uint8Array(await compressors[encoding](text))
  return new Response(packed, {
    status,
    headers: { ...headers, 'content-encoding': encoding, vary: 'accept-encoding' },
  })
}
