import { overAxios } from '@client/axios-transport'
import { Client } from '@client/client'
import { openOutbox } from '@main/outbox-file'
import { password } from './api'

/** The real client and the desktop's outbox, with no window. It syncs only when told to. */
export function newDevice(world, more = {}) {
  const stored = new Map()
  const device = {
    online: true,
    stored,
    client: new Client({
      transport: overAxios(async () => (device.online ? { baseURL: world.url } : Promise.reject(new Error('offline')))),
      storage: { get: (key) => stored.get(key), set: (key, value) => void stored.set(key, value) },
      outbox: openOutbox(':memory:'),
      now: () => world.clock.now,
      iterations: 1,
      manualSync: true,
      ...more,
    }),
    async signIn(user) {
      const answer = await device.client.signIn(user.email, password)
      if (!answer.success) throw new Error(answer.message)
      return device
    },
    async save(call, input, schoolId) {
      const answer = await device.client.queue(call, input, schoolId)
      if (!answer.success) throw new Error(answer.message)
    },
    sync: () => device.client.syncNow(),
  }
  return device
}
