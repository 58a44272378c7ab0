import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { adminEmail, apiAt, password } from './api'
import { scratchFolder } from './folders'

export const withAdmin = { SHALA_ADMIN_EMAIL: adminEmail, SHALA_ADMIN_PASSWORD: password }

export const schoolToday = () => new Date().toLocaleDateString('en-CA', { timeZone: 'Asia/Kolkata' })

/** Runs the built `shala-desk serve`. It can be stopped and started again on the same port. */
export async function serve({
  args = [],
  env = withAdmin,
  command = [process.execPath, resolve('out/server/cli.cjs')],
  dataDir = scratchFolder(),
} = {}) {
  let child
  let port = '0'
  const served = {
    dataDir,
    printed: '',
    url: '',
    api: undefined,
    async start() {
      served.printed = ''
      child = spawn(command[0], [...command.slice(1), 'serve', '--data', dataDir, '--port', port, ...args], {
        env: { ...process.env, ...env },
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      served.url = await new Promise((listening, failed) => {
        child.stdout.on('data', (chunk) => {
          const address = /^Listening on (\S+)\n/m.exec((served.printed += chunk))
          if (address) listening(address[1])
        })
        child.on('exit', () => failed(new Error('The server did not start')))
      })
      served.pid = child.pid
      port = new URL(served.url).port
      served.api = apiAt(served.url)
    },
    async stop(signal = 'SIGKILL') {
      if (child.exitCode === null && child.signalCode === null)
        await Promise.all([once(child, 'exit'), child.kill(signal)])
    },
    async close() {
      await served.stop()
      rmSync(dataDir, { recursive: true, force: true })
    },
  }
  await served.start()
  return served
}
