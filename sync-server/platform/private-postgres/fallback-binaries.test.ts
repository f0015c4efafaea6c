import { lstatSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../../../tests/support/temp-dir';
import { removeCopy } from './choose-binaries';
import { fallbackBinaries, findPackage } from './fallback-binaries';
import { chooseAccount } from './program';

const packageDir = findPackage();

test.runIf(packageDir)('runs without its symlinks, from under a closed directory', async () => {
  const closed = await tempDir();
  await cp(packageDir!, closed, { recursive: true, filter: (path) => !lstatSync(path).isSymbolicLink() });
  const account = await chooseAccount(join(closed, 'no-cluster'));

  const binaries = await fallbackBinaries(account, closed);
  onTestFinished(() => binaries && removeCopy(binaries));

  expect(binaries?.major).toBe(18);
  expect(binaries?.binDir.startsWith(closed)).toBe(account === undefined);
});
