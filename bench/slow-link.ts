import { once } from 'node:events'
import { connect, createServer } from 'node:net'

export const slowLink = { bitsPerSecond: 400_000, roundTripMilliseconds: 400 }

function trickle(from, to, onArrival = (_bytes) => {}) {
  let freeAt = 0
  const later = (bytes, act) => {
    freeAt = Math.max(freeAt, performance.now()) + (bytes * 8000) / slowLink.bitsPerSecond + 1
    setTimeout(act, freeAt - performance.now() + slowLink.roundTripMilliseconds / 2)
  }
  from.on('data', (chunk) =>
    later(chunk.length, () => {
      onArrival(chunk.length)
      to.write(chunk)
    }),
  )
  from.on('close', () => later(0, () => to.destroy())).on('error', () => {})
}

/** A loopback relay that delays and narrows each direction. */
export async function startSlowLink(url) {
  let received = 0
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1')
    trickle(near, far)
    trickle(far, near, (bytes) => (received += bytes))
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${relay.address().port}`, bytesReceived: () => received, close: () => relay.close() }
}
