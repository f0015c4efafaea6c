import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Without timings vitest starts with the largest files, which would leave the simulation to run alone. */
class SimulationFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.includes('/tests/simulation/') ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

const common = {
  // The limits only catch a hang, so they leave room for a slow or busy machine.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Loading the server costs more than most files' tests, so a worker keeps its modules from file to file.
  isolate: false,
  // Dexie looks for IndexedDB once, as it loads.
  setupFiles: ['fake-indexeddb/auto'],
};

export default defineConfig({
  test: {
    // One more than the cores, since the tests of mail, texts and PostgreSQL spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SimulationFirst },
    projects: [
      {
        test: { ...common, name: 'pure', include: ['{shared,web,scripts}/**/*.test.{ts,tsx}'] },
      },
      {
        test: {
          ...common,
          name: 'database',
          include: ['{sync-server,tests}/**/*.test.ts'],
          exclude: ['tests/s3/**', '**/node_modules/**'],
          globalSetup: 'tests/support/cluster-setup.ts',
        },
      },
    ],
  },
});
