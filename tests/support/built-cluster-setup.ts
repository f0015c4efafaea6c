import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import startTestCluster from './cluster-setup';
import { BUILD_DIR } from './server-process';

/** Every command migrates first. From source, Playwright would have to compile the whole server. */
async function migrate(url: string) {
  const env = { ...process.env, DATABASE_URL: url };
  await promisify(execFile)(process.execPath, [join(BUILD_DIR, 'server/main.js'), 'check'], { env });
}

export default () => startTestCluster({ migrate });
