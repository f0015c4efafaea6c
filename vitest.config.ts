import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { LONG_FILES } from './tests/support/long-files.ts';

/** The longest first and the shortest last, so that no worker is left running alone. */
const ORDER = [/^tests\/simulation\//, /^(sync-server|tests)\//, /./];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) =>
      ORDER.findIndex((paths) => paths.test(relative(import.meta.dirname, moduleId)));
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

// One project, since each would transform the sources again and start workers of its own.
export default defineConfig(({ mode }) => ({
  test: {
    include:
      mode === 'long' ? LONG_FILES.vitest : ['{shared,web,scripts,sync-server,tests}/**/*.test.{ts,tsx}'],
    exclude: ['tests/{s3,stress}/**', '**/node_modules/**', ...(mode === 'long' ? [] : LONG_FILES.vitest)],
    globalSetup: 'tests/support/unit-cluster-setup.ts',
    // Dexie looks for IndexedDB once, as it loads.
    setupFiles: ['./tests/support/indexeddb.ts'],
    alias: { '@node-rs/argon2': join(import.meta.dirname, 'tests/support/remembered-argon2.mjs') },
    sequence: { sequencer: LongestFirst },
    // Not one fewer, which is the default. Each more would load and warm up the server again.
    maxWorkers: availableParallelism(),
    // Loading the server costs more than most files' tests, so a worker keeps its modules from file to file.
    isolate: false,
    // A worker does not live long enough for frequent collections and thorough compiling to pay.
    execArgv: ['--max-semi-space-size=64', '--no-turbo-inlining'],
    // The limits only catch a hang, so they leave room for a slow or busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
