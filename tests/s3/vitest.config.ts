import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/s3/*.test.ts'],
    globalSetup: 'tests/support/cluster-setup.ts',
    setupFiles: 'tests/support/indexeddb.ts',
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
