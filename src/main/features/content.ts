import { PassThrough, type Readable } from 'node:stream'
import axios from 'axios'
import * as z from 'zod'
import { offline } from '@client/http'
import { putContent } from '@client/upload'
import { filePathPrefix } from '@shared/rules/content-files'
import { webStreamOf } from '@shared/streams'
import { routeAppRequests } from '../app-scheme'
import type { DesktopApp, Feature } from '../desktop-app'
import { expose } from '../ipc'

const relayedHeaders = ['content-type', 'content-length', 'content-range', 'accept-ranges', 'content-disposition']
const neverRuns = { 'content-security-policy': "sandbox; default-src 'none'", 'x-content-type-options': 'nosniff' }

/** The page cannot reach the server itself, so it asks its own origin for the same path. */
async function relayFile({ url, headers }: Request, { link }: DesktopApp): Promise<Response> {
  const { pathname, search } = new URL(url)
  const answer = await axios.get<Readable>(pathname + search, {
    ...(await link.connection()),
    headers: { Range: headers.get('range') ?? undefined },
    responseType: 'stream',
    maxRedirects: 0,
    validateStatus: null,
  })
  const relayed = Object.entries(answer.headers).filter(([name]) => relayedHeaders.includes(name))
  return new Response(webStreamOf(answer.data), {
    status: answer.status,
    headers: { ...Object.fromEntries(relayed), ...neverRuns },
  })
}

export const start: Feature = (desktop) => {
  const { link, settings, window } = desktop
  const uploads = new Map<string, { body: PassThrough; stop: AbortController }>()
  routeAppRequests(filePathPrefix, (request) =>
    relayFile(request, desktop).catch(() => new Response(null, { status: 502 })),
  )
  window.webContents.on('did-navigate', () => uploads.forEach(({ stop }) => stop.abort()))

  expose('upload', z.tuple([z.string(), z.unknown(), z.int().min(1)]), async (id, input, size) => {
    const [body, stop] = [new PassThrough(), new AbortController()]
    uploads.set(id, { body, stop })
    const sending = { data: body, signal: stop.signal, headers: { 'Content-Length': size } }
    const answer = await link
      .connection()
      .then(
        (connection) => putContent(input, settings.get('session')?.accessToken, { ...connection, ...sending }),
        offline,
      )
    uploads.delete(id)
    stop.abort()
    body.destroy()
    return answer
  })

  expose('sendUploadPiece', z.tuple([z.string(), z.instanceof(Uint8Array).nullable()]), async (id, piece) => {
    const { body, stop } = uploads.get(id) ?? {}
    if (!piece) stop?.abort()
    if (!body || !piece) return false
    if (piece.length === 0) return Boolean(body.end())
    return new Promise<boolean>((resolve) => {
      const ended = () => resolve(false)
      body.once('close', ended).write(piece, (error) => {
        body.off('close', ended)
        resolve(!error)
      })
    })
  })
}
