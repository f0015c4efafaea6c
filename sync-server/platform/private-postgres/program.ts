import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Account } from './account';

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
