import { spawnSync } from 'node:child_process'
import { findPostgres, findTestBrowser, findXvfb } from './programs.mjs'
import { binOf, buildIfStale, findElectron, hasDisplay, install, run, runNode } from './steps.mjs'

const playwright = () => binOf('@playwright/test', 'playwright')

function ensureBrowser() {
  if (findTestBrowser()) return
  if (spawnSync(process.execPath, [playwright(), 'install', 'chromium'], { stdio: 'inherit' }).status === 0) return
  if (process.getuid?.() !== 0) throw new Error('The tests need Chromium, Chrome or Edge. Install one and try again.')
  run('sh', ['-c', 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'])
}

const skipped = []

/** Returns the project as an argument, or none when it cannot run here. In CI nothing may be skipped. */
function projectIf(canRun, name, reason) {
  if (canRun) return [`--project=${name}`]
  if (process.env.CI === 'true') throw new Error(`The ${name} tests cannot run: ${reason}.`)
  skipped.push(`!!! The ${name} tests were SKIPPED: ${reason}. !!!`)
  return []
}

install()
buildIfStale()
ensureBrowser()
const xvfb = !hasDisplay() && findXvfb()
const postgres = projectIf(findPostgres(), 'postgres', 'PostgreSQL is not installed')
const desktop = projectIf((hasDisplay() || xvfb) && findElectron(), 'desktop', 'there is no display or no Electron')
process.on('exit', () => skipped.forEach((warning) => console.warn(`\n${warning}`)))

runNode([binOf('vitest'), 'run', '--project=rules', '--project=simulation', '--project=sqlite', ...postgres])
const endToEnd = [playwright(), 'test', '--project=browser', '--project=package', ...desktop]
if (xvfb) run(xvfb, ['-a', process.execPath, ...endToEnd])
else runNode(endToEnd)
