import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/upgrades/store-format.ts'],
    setupFiles: ['fake-indexeddb/auto'],
    globalSetup: 'tests/support/cluster-setup.ts',
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
