import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { StartupError } from '../process/startup-error';
import { USER } from './connection';
import { homeAsSeenBy, PASSWORD, type Home } from './home';
import { handOver, spawnOptions, type Account, type Binaries } from './program';

const DRAFT_PREFIX = 'draft-';

/** Creates the cluster if there is none, and returns its password. */
export async function prepareCluster(
  home: Home,
  binaries: Binaries,
  account: Account | undefined,
): Promise<string> {
  if (!existsSync(home.clusterDir)) await createCluster(home, binaries, account);
  // A restore from backup often changes owner and mode, and PostgreSQL checks both.
  await handOver(home.clusterDir, account);
  try {
    await chmod(home.clusterDir, 0o700);
    return (await readFile(join(home.dir, PASSWORD), 'utf8')).trim();
  } catch (cause) {
    throw new StartupError(
      `Cannot open the database in ${home.dir}. It needs its "${PASSWORD}" file, ` +
        `and has to belong to this user.\n${String(cause)}`,
      { cause },
    );
  }
}

/** Built under another name, so that an interrupted first start leaves no half-made cluster. */
async function createCluster(home: Home, binaries: Binaries, account: Account | undefined) {
  for (const name of await readdir(home.dir)) {
    if (name !== PASSWORD && !name.startsWith(DRAFT_PREFIX)) continue;
    await rm(join(home.dir, name), { recursive: true, force: true, maxRetries: 5 });
  }
  const passwordFile = join(home.dir, PASSWORD);
  await writeFile(passwordFile, `${randomBytes(24).toString('hex')}\n`, { mode: 0o600, flush: true });
  await handOver(passwordFile, account);
  const draft = await mkdtemp(join(home.dir, DRAFT_PREFIX));
  await handOver(draft, account);

  await initdb(home, basename(draft), binaries, account);

  await rename(draft, home.clusterDir);
  const directory = await open(home.dir);
  await directory.sync().finally(() => directory.close());
}

async function initdb(home: Home, name: string, binaries: Binaries, account: Account | undefined) {
  const seen = homeAsSeenBy(account, home);
  const args = [
    `--pgdata=${join(seen, name)}`,
    `--pwfile=${join(seen, PASSWORD)}`,
    `--username=${USER}`,
    '--auth=scram-sha-256',
    // Left to the machine's locale, the encoding may be SQL_ASCII, and an upgrade of libc can reorder indexes.
    '--encoding=UTF8',
    '--locale=C',
  ];
  const directory = await open(home.dir);
  try {
    const child = spawn(join(binaries.binDir, 'initdb'), args, {
      ...spawnOptions(account),
      stdio: ['ignore', 'ignore', 'pipe', directory.fd],
    });
    let complaints = '';
    child.stderr?.on('data', (chunk) => (complaints += String(chunk)));
    await once(child, 'close');
    if (child.exitCode !== 0) {
      throw new StartupError(`PostgreSQL could not create a database in ${home.dir}.\n${complaints.trim()}`);
    }
  } finally {
    await directory.close();
  }
}
