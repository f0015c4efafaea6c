import { basename } from 'node:path';
import { defineConfig } from '@playwright/test';
import { buildDir } from '../scripts/paths.mjs';
import { chromiumLaunchOptions } from './support/chromium';

export default defineConfig({
  testDir: 'journeys',
  testMatch: '*.spec.ts',
  // Playwright empties this folder, so runs against different builds each get their own.
  outputDir: `../test-results/${basename(buildDir)}`,
  globalSetup: './support/cluster-setup.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The limits only catch a hang, so they leave room for a slow or busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumLaunchOptions(),
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
