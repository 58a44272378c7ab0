import { spawnSync } from 'node:child_process'
import { findXvfb } from './programs.mjs'
import { buildIfStale, hasDisplay, install } from './steps.mjs'

install()
buildIfStale()
const xvfb = !hasDisplay() && findXvfb()
if (xvfb)
  process.exit(spawnSync(xvfb, ['-a', process.execPath, ...process.argv.slice(1)], { stdio: 'inherit' }).status ?? 1)

// The benchmark shares the product's and the tests' TypeScript, so Vite loads it.
const { createServer } = await import('vite')
const vite = await createServer({
  configFile: 'build/server.vite.config.ts',
  plugins: [{ name: 'leave-packages-to-node', config: (config) => void (config.ssr = {}) }],
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  logLevel: 'error',
})
const { runBench } = await vite.ssrLoadModule('/bench/index.ts')
await runBench(process.argv.slice(2))
process.exit(0)
