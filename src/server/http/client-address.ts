import type { IncomingMessage } from 'node:http'

/** Each proxy appends the address that it heard from. Anything further left is the caller's own claim. */
export function clientAddress({ socket, headers }: IncomingMessage, trustedProxies = 0): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .map((address) => address.trim())
  return (trustedProxies > 0 && forwarded.at(-trustedProxies)) || (socket.remoteAddress ?? 'unknown')
}
