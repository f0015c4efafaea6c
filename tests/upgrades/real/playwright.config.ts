import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  outputDir: '../../../test-results/upgrade',
  reporter: 'list',
  // The first run installs and builds the earlier release.
  timeout: 900_000,
  expect: { timeout: 60_000 },
});
