import { once } from 'node:events'
import { createServer, request } from 'node:http'

/**
 * Stands between an app and its server. Its `mode` is `pass`, `portal` (answers 200 with a page of its own),
 * or `lose-answers` (a delivery reaches the server, and its answer is dropped).
 */
export async function startProxy(target) {
  const listener = createServer((incoming, outgoing) => {
    if (proxy.mode === 'portal')
      return outgoing.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Log in to the Wi-Fi</h1>')
    const onward = request(
      target + incoming.url,
      { method: incoming.method, headers: incoming.headers, agent: false },
      (answer) => {
        if (proxy.mode !== 'lose-answers' || !incoming.url.includes('sync/deliver')) {
          return answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers))
        }
        proxy.answersLost++
        answer.resume()
        outgoing.destroy()
      },
    )
    incoming.pipe(onward.on('error', () => outgoing.destroy()))
  })
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  const proxy = {
    mode: 'pass',
    answersLost: 0,
    url: `http://127.0.0.1:${listener.address().port}`,
    close() {
      listener.closeAllConnections()
      listener.close()
    },
  }
  return proxy
}
