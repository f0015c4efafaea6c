import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installPackages } from './install-packages.mjs';
import { projectRoot } from './paths.mjs';
import { fail, run, stopWithParent } from './run.mjs';

const OWN_PREFIX = join(projectRoot, 'node_modules/.cache/seaweedfs');

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find(existsSync);

async function findWeed() {
  const { WEED_PATH } = process.env;
  if (WEED_PATH) return existsSync(WEED_PATH) ? WEED_PATH : fail(`WEED_PATH names no file: ${WEED_PATH}`);
  const weed = onPath('weed') ?? join(OWN_PREFIX, 'bin/weed');
  if (existsSync(weed)) return weed;
  if (!onPath('micromamba')) {
    fail('These tests need SeaweedFS. Put its `weed` on PATH, set WEED_PATH, or install micromamba.');
  }
  console.log('Installing SeaweedFS from conda-forge…');
  const from = ['--override-channels', '-c', 'conda-forge'];
  const installed = await run('micromamba', ['create', '-y', '-q', '-p', OWN_PREFIX, ...from, 'seaweedfs']);
  return installed ? weed : fail('micromamba could not install SeaweedFS. Install it, and set WEED_PATH.');
}

stopWithParent();
await installPackages({ tools: true });
const passed = await run('npx', ['vitest', 'run', '--config', 'tests/s3/vitest.config.ts'], {
  WEED_PATH: await findWeed(),
  NODE_ENV: undefined,
});
process.exitCode = passed ? 0 : 1;
