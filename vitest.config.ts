import { defineConfig } from 'vitest/config';

const common = {
  // The limits only catch a hang, so they leave room for a slow or busy machine.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Dexie looks for IndexedDB once, as it loads.
  setupFiles: ['fake-indexeddb/auto'],
};

export default defineConfig({
  test: {
    // The default leaves a core free, which on a small machine means one file at a time.
    maxWorkers: '100%',
    projects: [
      {
        test: { ...common, name: 'pure', include: ['{shared,web,scripts}/**/*.test.{ts,tsx}'] },
      },
      {
        test: {
          ...common,
          name: 'database',
          include: ['{sync-server,tests}/**/*.test.ts'],
          globalSetup: 'tests/support/cluster-setup.ts',
        },
      },
    ],
  },
});
