import { defineConfig } from '@playwright/test';

// Playwright is only the runner here. It cannot drive a distribution's Firefox or WebKit.
export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results/browsers',
  globalSetup: '../support/cluster-setup.ts',
  workers: 1,
  reporter: 'list',
  timeout: 400_000,
  expect: { timeout: 60_000 },
});
