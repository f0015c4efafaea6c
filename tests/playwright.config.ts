import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { defineConfig } from '@playwright/test';
import { buildDir } from '../scripts/paths.mjs';
import { findHeadlessShell, journeyLaunchOptions } from './support/chromium';
import { LONG_FILES } from './support/long-files';
import { IS_LONG } from './support/long-tests';

// Every worker loads this file. A simulated page lives too briefly to repay the optimising compiler, and the next
// one runs the same functions again.
for (const flag of ['--no-opt', '--no-flush-bytecode']) setFlagsFromString(flag);
// Fewer collections. The size is read only as a process starts, so the workers have to inherit it.
if (!process.env.TEST_WORKER_INDEX)
  process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

export default defineConfig({
  // One project, since each starts workers, browsers and server processes of its own. Screen tests are short, so
  // with them last no long test is left running alone at the end.
  testMatch: ['journeys/*.spec.ts', 'screens/*.spec.ts'],
  // It is matched against a test's file, title and tags.
  [IS_LONG ? 'grep' : 'grepInvert']: [...LONG_FILES.playwright, /@long/],
  // Playwright empties this folder, so runs against different builds each get their own.
  outputDir: `../test-results/${basename(buildDir)}`,
  globalSetup: './support/built-cluster-setup.ts',
  fullyParallel: true,
  // One more than the cores, since a journey spends part of its time waiting.
  workers: Math.min(availableParallelism() + 1, 6),
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The limits only catch a hang, so they leave room for a slow or busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: journeyLaunchOptions(findHeadlessShell()),
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
