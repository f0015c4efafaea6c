import { mkdir, readdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testStorage } from '../../../tests/support/storage-contract';
import { tempDir } from '../../../tests/support/temp-dir';
import { DiskStorage } from './disk-storage';

testStorage(async () => new DiskStorage(join(await tempDir(), 'files')));

test('the draft that a crash left is cleared, but not one that may still be being written', async () => {
  const dir = await tempDir();
  const incoming = join(dir, 'incoming');
  await mkdir(incoming);
  for (const name of ['old', 'recent']) await writeFile(join(incoming, name), 'half');
  await utimes(join(incoming, 'old'), 0, 0);
  await new DiskStorage(dir).put('photo.00.full', Buffer.from('whole'));
  expect(await readdir(incoming)).toEqual(['recent']);
});
