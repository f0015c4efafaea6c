import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { startPrivatePostgres } from '../../sync-server/platform/private-postgres/start';
import { tempDir } from './temp-dir';

/** Gives a file's tests data directories in which PostgreSQL has run before. A copy costs far less than initdb. */
export function usedDataDirs() {
  let original: string;
  beforeAll(async () => {
    original = await mkdtemp(join(tmpdir(), 'nearhand-test-'));
    await (await startPrivatePostgres(original)).stop();
  });
  afterAll(() => rm(original, { recursive: true, force: true }));
  return async () => {
    const dataDir = await tempDir();
    await promisify(execFile)('cp', ['-Rp', join(original, 'postgres'), dataDir]);
    return dataDir;
  };
}
