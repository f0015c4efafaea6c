import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { tempDir } from '../support/temp-dir';
import { expectMainJobToRun } from './main-job';

const CHECKOUT = resolve(import.meta.dirname, '../..');

/** As in a user's shell: without what `npm run` and vitest add. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
const install = (cwd, ...args) =>
  run(cwd, 'npm', 'install', '--prefer-offline', '--loglevel=error', '--no-audit', ...args);

const PLACES = {
  'as a dependency': async (folder, spec) => {
    await writeFile(join(folder, 'package.json'), '{}');
    await install(folder, spec);
    return join(folder, 'node_modules/.bin/nearhand');
  },
  globally: async (folder, spec) => {
    await install(folder, '--global', '--prefix', join(folder, 'prefix'), spec);
    return join(folder, 'prefix/bin/nearhand');
  },
};

function testInstalls(spec: () => string) {
  test.each(Object.keys(PLACES))('installed %s, it runs the main job', async (place) => {
    const folder = await tempDir();
    const bin = await PLACES[place](folder, spec());
    const root = resolve(await realpath(bin), '../..');
    expect(root.startsWith(await realpath(folder))).toBe(true);
    for (const path of ['sync-server', 'tests', 'node_modules/vite', '../vite'])
      expect(existsSync(join(root, path)), path).toBe(false);
    expect((await run(folder, bin, '--version')).stdout).toBe(`${version}\n`);
    await expectMainJobToRun(bin, folder);
  });
}

describe('from npm pack', () => {
  let folder;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'nearhand-pack-'));
    await run(CHECKOUT, 'npm', 'pack', '--pack-destination', folder);
  });
  afterAll(() => rm(folder, { recursive: true }));
  testInstalls(() => join(folder, `nearhand-${version}.tgz`));
});

describe('from the last commit, by its git URL', () => testInstalls(() => `git+${pathToFileURL(CHECKOUT)}`));
