import { defineConfig } from 'vitest/config';

// The limits only catch a hang, so they leave room for a slow or busy machine.
const limits = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { ...limits, name: 'pure', include: ['{shared,web,scripts}/**/*.test.{ts,tsx}'] },
      },
      {
        test: {
          ...limits,
          name: 'database',
          include: ['{sync-server,tests}/**/*.test.ts'],
          globalSetup: 'tests/support/cluster-setup.ts',
        },
      },
    ],
  },
});
