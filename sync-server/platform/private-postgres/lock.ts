import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../process/startup-error';
import type { Home } from './home';

/** A server that was just told to stop gets this long to let go. */
const PATIENCE_MS = 3000;
const SOCKET_NAME_BYTES = 108;

/**
 * Claims the home for this process and returns the way to release it.
 * The lock is a listening socket: unlike a file with a process id, it ends with its holder.
 */
export async function lockHome(home: Home): Promise<() => Promise<void>> {
  const deadline = Date.now() + PATIENCE_MS;
  do {
    const server = process.platform === 'linux' ? await listenByName(home) : await listenByFile(home);
    if (server) return async () => void (await once(server.close(), 'close'));
    await sleep(100);
  } while (Date.now() < deadline);
  throw new StartupError(
    `Another Nearhand server is already using ${home.dir}. Stop it, or give this one its own DATA_DIR. ` +
      'To run several servers on one database, set DATABASE_URL.',
  );
}

/** The name has full length because versions of Node pad a shorter one differently. */
function listenByName(home: Home) {
  return listen(`\0${home.id}`.padEnd(SOCKET_NAME_BYTES, '-'));
}

/** The file is not in the home, whose path may be longer than a socket's name can be. */
async function listenByFile(home: Home) {
  const path = `/tmp/${home.id}.lock`;
  const socket = connect(path);
  await once(socket, 'connect').catch(async (error: NodeJS.ErrnoException) => {
    if (error.code === 'ECONNREFUSED') await rm(path, { force: true });
  });
  socket.destroy();
  return listen(path);
}

async function listen(path: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(path), 'listening');
    return server.unref();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}
