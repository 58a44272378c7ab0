import { expect, test } from 'vitest'
import { overAxios } from '@client/axios-transport'
import { addSchool } from '../../support/api'
import { newDevice } from '../../support/device'
import { serverForFile } from '../../support/server'

const [proxied, direct] = [await serverForFile({ trustedProxies: 1 }), await serverForFile()]

test("rate limits go by a trusted proxy's word, and never by the caller's", async () => {
  async function guess({ url }, forwarded) {
    const headers = { 'x-forwarded-for': forwarded }
    return (await fetch(`${url}/api/activationKey/validateActivationKey/AAAA-BBBB-CCCC/pc`, { headers })).status
  }
  for (let tries = 0; tries < 20; tries++)
    for (const world of [proxied, direct]) await guess(world, `claim-${tries}, 192.0.2.1`)
  expect([
    await guess(proxied, '192.0.2.1'),
    await guess(proxied, '192.0.2.2'),
    await guess(direct, '192.0.2.2'),
  ]).toEqual([429, 404, 429])
})

test('a client older or newer than its server says which to update, and its outbox waits', async () => {
  const { teacher, asha, schoolId } = await addSchool(direct.admin)
  let spoken = 1
  const transformResponse = (bytes) => Buffer.from(String(bytes).replace('"apiVersion":1', `"apiVersion":${spoken}`))
  const pc = await newDevice(direct, {
    transport: overAxios(async () => ({ baseURL: direct.url, transformResponse })),
  }).signIn(teacher)
  await pc.save('student/addEditStudent', { id: asha.id, mother: 'Rekha' }, schoolId)
  for (const [version, connection, waiting] of [
    [2, 'update-app', 1],
    [0, 'update-server', 1],
    [1, 'online', 0],
  ]) {
    spoken = version
    await pc.sync()
    expect(await pc.client.status()).toMatchObject({ connection, waiting })
  }
})
