import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../process/startup-error';
import { connectionUrl, knock, LOOPBACK } from './connection';
import type { Home } from './home';

const SHUTDOWN_MS = 60_000;
/** A live PostgreSQL is deaf only for a moment, as it starts or exits. */
const SILENCE_MS = 3000;

/**
 * Sees off the PostgreSQL of a server that was killed. The caller holds the lock, so no server uses it.
 * Usually its supervisor is stopping it already, but that may have been killed too.
 */
export async function endPreviousRun(home: Home, password: string): Promise<void> {
  const pidFile = join(home.clusterDir, 'postmaster.pid');
  const began = Date.now();
  let lastHeard = began;
  for (;;) {
    const [pidLine, , , port, , address] = (await readFile(pidFile, 'utf8').catch(() => '')).split('\n');
    const pid = Number(pidLine);
    if (!(pid > 0 && signal(pid, 0))) return;

    const answer = address === LOOPBACK ? await knock(connectionUrl(Number(port), password), home) : 'busy';
    if (answer === 'other' || Date.now() - began > SHUTDOWN_MS) {
      throw new StartupError(
        `A PostgreSQL (process ${pid}) is still using ${home.clusterDir}. Stop it first. ` +
          `If this directory is a copy of a running one, delete ${pidFile}.`,
      );
    }
    if (answer === 'ours') signal(pid, 'SIGINT');
    if (answer !== 'silent') lastHeard = Date.now();
    // After a reboot the recorded id may be an unrelated process's, which PostgreSQL would take for itself.
    if (Date.now() - lastHeard > SILENCE_MS) return rm(pidFile, { force: true });
    await sleep(50);
  }
}

function signal(pid: number, name: 'SIGINT' | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}
