import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/package/installs.ts'], testTimeout: 900_000, hookTimeout: 900_000 },
});
