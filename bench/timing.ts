import { Agent, request } from 'node:http'

const agent = new Agent({ keepAlive: true })

/** A lean client, so that the figures are the server's. It reads the whole answer and insists on a 200. */
export const post = (url, token, name, input) =>
  new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
    request(`${url}/api/${name}`, { method: 'POST', agent, headers }, (answer) => {
      const chunks = []
      answer.on('data', (chunk) => chunks.push(chunk))
      answer.on('end', () =>
        answer.statusCode === 200 ? resolve(chunks) : reject(new Error(`${name}: ${Buffer.concat(chunks)}`)),
      )
    })
      .on('error', (error) => reject(new Error(`${name}: ${error.message}`)))
      .end(JSON.stringify(input))
  })

export async function elapsed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export const medianOf = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)]

/** The median in milliseconds, after as many runs again to warm up. */
export async function median(runs, work) {
  const times = []
  for (let run = 0; run < runs * 2; run++) times.push(await elapsed(() => work(run)))
  return medianOf(times.slice(runs))
}

/** Milliseconds for `clients` to get through `count` pieces of work between them. */
export function together(clients, count, work) {
  let next = 0
  const client = async () => {
    while (next < count) await work(next++)
  }
  return elapsed(() => Promise.all(Array.from({ length: clients }, client)))
}
