import { Hono } from 'hono'
import { fail } from '@shared/envelope'
import { pageHeaders } from '@shared/page-headers'
import { filePathPrefix, uploadPath } from '@shared/rules/content-files'
import { msg } from '@shared/text'
import { asRefusal, faultForLog, isDiskFull } from '../db/errors'
import type { Server } from '../server'
import { answerCall, type HttpEnv } from './calls'
import { answerDownload, answerUpload } from './content-files'
import { jsonResponse } from './json'
import { openApiDocument } from './openapi'
import { webApp } from './web-app'

export function createApp(server: Server): Hono<HttpEnv> {
  const app = new Hono<HttpEnv>()

  app.get('/api/openapi.json', (context) => jsonResponse(context, openApiDocument()))
  app.put(uploadPath, (context) => answerUpload(server, context))
  app.get(`${filePathPrefix}:ticket`, (context) => answerDownload(server, context))
  app.all('/api/*', (context) => answerCall(server, context))
  if (server.options.webRoot) app.get('*', webApp(server.options.webRoot, pageHeaders))

  app.notFound((context) => jsonResponse(context, fail('NO_SUCH_CALL', msg('There is nothing at this address.')), 404))
  app.onError((error, context) => {
    const refusal = asRefusal(error)
    if (refusal) return jsonResponse(context, refusal.failure, refusal.status)
    // Only the call's name: the rest of a path can hold a key.
    server.logger.error({ call: context.req.path.split('/', 4).join('/'), ...faultForLog(error) }, 'call failed')
    if (isDiskFull(error)) {
      return jsonResponse(context, fail('SERVER_FAULT', msg("The server's disk is full. Nothing was saved.")), 507)
    }
    return jsonResponse(context, fail('SERVER_FAULT', msg('The server had a fault. Nothing was changed.')), 500)
  })
  return app
}
