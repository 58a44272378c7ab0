import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { buildIfStale, findElectron, hasDisplay, install } from './steps.mjs'

const args = process.argv.slice(2)
const usualPort = 4780
const startUpMilliseconds = 10_000

/** Resolves to the program's exit code, or to the signal that ended it. */
async function runUntilExit(command, commandArgs) {
  const child = spawn(command, commandArgs, { stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
  const [code, signal] = await once(child, 'exit').catch(() => [1])
  return code ?? signal
}

/** Opens the desktop app and exits with it, or returns why it could not. */
async function openDesktop() {
  if (!hasDisplay()) return 'There is no display'
  console.log('Opening the desktop app. The first time, Electron is downloaded…')
  const electron = findElectron()
  if (!electron) return 'Electron could not be downloaded'
  const startedAt = Date.now()
  const ending = await runUntilExit(electron, ['.', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args])
  const crashedAtOnce = ![0, 'SIGINT', 'SIGTERM'].includes(ending) && Date.now() - startedAt < startUpMilliseconds
  return crashedAtOnce ? 'Electron could not start' : process.exit(ending === 0 ? 0 : 1)
}

async function isFree(port) {
  const probe = createServer().listen(port, '127.0.0.1')
  return once(probe, 'listening').then(
    () => once(probe.close(), 'close').then(() => true),
    () => false,
  )
}

install()
buildIfStale()
console.log(`${await openDesktop()}, so Shala Desk is being served to your browser instead.`)
const dataDir = join(homedir(), '.shala-desk', args.includes('--demo') ? 'sample-records' : 'records')
if (!args.includes('--demo')) console.log('To look around with sample data instead, run: npm start -- --demo')
const port = String((await isFree(usualPort)) ? usualPort : 0)
const ending = await runUntilExit(process.execPath, [
  'out/server/cli.cjs',
  'serve',
  '--data',
  dataDir,
  '--port',
  port,
  ...args,
])
process.exit(ending === 0 ? 0 : 1)
