import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';

test('a short soak survives a bad network and a kill of a server and of the database', async () => {
  test.slow();
  const args = [
    '--max-semi-space-size=64',
    '--import',
    'tsx',
    'tests/soak/main.ts',
    '--seed',
    '1',
    '--count',
    '600',
  ];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: resolve(import.meta.dirname, '../..'),
    timeout: test.info().timeout - 10_000,
  });
  expect(stdout).toMatch(/Kills: server [1-9]\d*, database [1-9][^]*The soak passed/);
});
