import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './tests/support/build.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1600, height: 900 },
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
    // Recording slows every test, and CI keeps no files.
    trace: process.env.CI ? 'off' : { mode: 'retain-on-failure', screenshots: false },
  },
});
