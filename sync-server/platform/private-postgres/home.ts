import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { access, chmod, constants, mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../process/startup-error';
import type { Account } from './program';

export const CLUSTER = 'cluster';
export const PASSWORD = 'password';

/** The folder that holds the cluster, its password and its log. */
export interface Home {
  dir: string;
  clusterDir: string;
  /** Tells this folder from every other on the machine, copies of it included. */
  id: string;
}

export async function openHome(dataDir: string): Promise<Home> {
  try {
    await mkdir(join(dataDir, 'postgres'), { recursive: true, mode: 0o700 });
    const dir = await realpath(join(dataDir, 'postgres'));
    await access(dir, constants.R_OK | constants.W_OK);
    // The account has to pass through. Everything inside is closed to others by its own mode.
    if (process.getuid?.() === 0) await chmod(dir, 0o711);
    const id = `nearhand-${createHash('sha256').update(dir).digest('hex').slice(0, 24)}`;
    return { dir, clusterDir: join(dir, CLUSTER), id };
  } catch (cause) {
    throw new StartupError(
      `Cannot keep the database in ${dataDir}. Set DATA_DIR to a directory that this user may write to.\n` +
        String(cause),
      { cause },
    );
  }
}

/**
 * The home's path for a program that is given the open directory as descriptor 3.
 * Going through the descriptor skips the directories above, which the account may not be
 * allowed to enter (/root, say) and whose permissions are not ours to change.
 */
export function homeAsSeenBy(account: Account | undefined, home: Home): string {
  return account && existsSync('/proc/self/fd') ? '/proc/self/fd/3' : home.dir;
}
