import { join } from 'node:path'
import { utilityProcess } from 'electron'

const lastWordsMilliseconds = 300

export interface EmbeddedServer {
  /** Rejects with the server's own words when it cannot start. */
  readonly url: Promise<string>
  /** Resolves once it has exited. */
  stop(): Promise<void>
}

/** Runs `shala-desk serve` in a utility process, on loopback. */
export function startEmbeddedServer(args: string[], env: Record<string, string>, onExit: () => void): EmbeddedServer {
  // The server's own variables are for `shala-desk serve`, and must not steer the desktop app's.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('SHALA_'))
  const child = utilityProcess.fork(join(__dirname, '../server/cli.cjs'), ['serve', '--port', '0', ...args], {
    serviceName: 'Shala Desk server',
    stdio: 'pipe',
    env: { ...Object.fromEntries(inherited), ...env },
  })
  const url = new Promise<string>((resolve, reject) => {
    let [printed, complaint] = ['', '']
    child.stdout?.on('data', (chunk: Buffer) => {
      const address = /^Listening on (\S+)\r?\n/m.exec((printed += chunk))?.[1]
      if (address) resolve(address)
    })
    child.stderr?.on('data', (chunk: Buffer) => {
      process.stderr.write(chunk)
      if (!printed) complaint += chunk
    })
    child.once('exit', () => {
      // Its last words can arrive after the news of its exit.
      setTimeout(
        () => reject(new Error(complaint.trim() || 'The server on this computer stopped.')),
        lastWordsMilliseconds,
      )
      onExit()
    })
  })
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()))
  return { url, stop: () => (child.kill() ? exited : Promise.resolve()) }
}
