import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/programs.mjs'

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1024, height: 768 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-quic', '--disable-gpu'] },
  },
  projects: ['browser', 'desktop', 'package'].map((name) => ({ name, testDir: `tests/${name}` })),
})
