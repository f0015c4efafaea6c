import { relative } from 'node:path';
import type { TestProject } from 'vitest/node';
import startTestCluster from './cluster-setup';

/** Only tests under these folders get a database, so a run of others alone starts none. */
export default async function setUp({ vitest, config }: TestProject) {
  const paths = vitest.state.getPaths().map((path) => relative(config.root, path));
  if (vitest.config.watch || paths.some((path) => /^(sync-server|tests)\//.test(path)))
    return startTestCluster();
}
