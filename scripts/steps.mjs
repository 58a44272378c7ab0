// The steps that `npm start`, `npm test` and `npm run build` share. They run before anything is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..')
process.chdir(root)

/** Runs a command, and ends this process too if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options })
  if (error) console.error(error.message)
  if (status !== 0) process.exit(status ?? 1)
}

/** The path of a package's command, to be run with this Node on any platform. */
export function binOf(packageName, name = packageName) {
  const folder = join('node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, typeof bin === 'string' ? bin : bin[name])
}

export const runNode = (args, options) => run(process.execPath, args, options)

export function changedAt(path) {
  if (!existsSync(path)) return 0
  const inside = statSync(path).isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : []
  return Math.max(statSync(path).mtimeMs, ...inside)
}

export function install() {
  if (changedAt('node_modules/.package-lock.json') + 1000 >= changedAt('package-lock.json')) return
  console.log('Installing packages…')
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'], { shell: process.platform === 'win32' })
}

export const buildIfStale = () => runNode(['scripts/build.mjs', '--if-stale'])

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Electron's executable, which its package downloads on first use. Undefined when it cannot be had. */
export function findElectron() {
  const entry = createRequire(import.meta.url).resolve('electron')
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'], timeout: 20 * 60_000 }
  const { status, stdout } = spawnSync(process.execPath, ['-p', 'require(process.argv[1])', entry], options)
  const path = stdout.trim().split('\n').at(-1)
  return status === 0 && existsSync(path) ? path : undefined
}
