import { join } from 'node:path'
import { utilityProcess } from 'electron'

/** Runs one `shala-desk` command to its end. Resolves to its complaint, or to undefined if it succeeded. */
export function runCommandLine(args: string[], env: Record<string, string>): Promise<string | undefined> {
  const child = utilityProcess.fork(join(__dirname, '../server/cli.cjs'), args, {
    stdio: 'pipe',
    env: { ...process.env, SHALA_DATABASE_URL: '', ...env },
  })
  let complaint = ''
  child.stderr?.on('data', (chunk: Buffer) => (complaint += chunk))
  child.stdout?.resume()
  return new Promise((resolve) =>
    child.once('exit', (code) => resolve(code === 0 ? undefined : complaint.trim() || String(code))),
  )
}
