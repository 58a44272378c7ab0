import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.ts'

const project = (name: string, folder: string, settings: object = {}) => ({
  resolve: { alias },
  test: {
    name,
    include: [`tests/${folder}/**/*.test.ts`],
    isolate: false,
    // With the default, a tenth of the run goes on collecting garbage.
    execArgv: ['--max-semi-space-size=128', '--min-semi-space-size=64'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    ...settings,
  },
})

const asOnWindows = { setupFiles: 'tests/support/windows-files.ts' }

export default defineConfig({
  test: {
    // Tests spend part of their time waiting for PostgreSQL or a child process.
    maxWorkers: 3,
    projects: [
      project('rules', 'rules'),
      project('simulation', 'simulation'),
      project('sqlite', 'server', asOnWindows),
      project('postgres', 'server', { ...asOnWindows, globalSetup: 'tests/support/postgres-cluster.ts' }),
    ],
  },
})
