import { execFile } from 'node:child_process';
import { lchown, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Who PostgreSQL runs as. It refuses to run as root; for anyone else there is no account to switch to. */
export interface Account {
  uid: number;
  gid: number;
}

const NOBODY: Account = { uid: 65534, gid: 65534 };

export async function chooseAccount(clusterDir: string): Promise<Account | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const owner = await stat(clusterDir).catch(() => undefined);
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  return (await findAccount('postgres')) ?? (await findAccount('nobody')) ?? NOBODY;
}

async function findAccount(name: string): Promise<Account | undefined> {
  const passwd = await readFile('/etc/passwd', 'utf8').catch(() => '');
  const entry = passwd.split('\n').find((line) => line.startsWith(`${name}:`));
  if (!entry) return undefined;
  const [, , uid, gid] = entry.split(':');
  return { uid: Number(uid), gid: Number(gid) };
}

/** The top changes hands last, so that an interrupted handover is done again at the next start. */
export async function handOver(path: string, account: Account | undefined): Promise<void> {
  if (!account) return;
  const top = await stat(path);
  if (top.uid === account.uid) return;
  const inside = top.isDirectory() ? await readdir(path, { recursive: true }) : [];
  for (const name of [...inside, '.']) await lchown(join(path, name), account.uid, account.gid);
}

export interface Binaries {
  binDir: string;
  major: number;
  /** A temporary copy of the binaries, to be removed once PostgreSQL has stopped. */
  copyDir?: string;
}

/**
 * The server's own environment holds secrets, and PG* settings meant for some other database.
 * The working directory is one that every account can enter.
 */
export function spawnOptions(account: Account | undefined) {
  const { PATH, LD_LIBRARY_PATH } = process.env;
  return { ...account, cwd: '/', env: { PATH, LD_LIBRARY_PATH, LC_ALL: 'C', TZ: 'UTC' } };
}

/** Runs both programs as the account, which also shows that it can reach them and their libraries. */
export async function probe(binDir: string, account: Account | undefined): Promise<Binaries | undefined> {
  const version = async (program: string) =>
    (await promisify(execFile)(join(binDir, program), ['--version'], spawnOptions(account))).stdout;
  try {
    const [server] = await Promise.all([version('postgres'), version('initdb')]);
    const major = /\(PostgreSQL\) (\d+)/.exec(server)?.[1];
    return major ? { binDir, major: Number(major) } : undefined;
  } catch {
    return undefined;
  }
}
