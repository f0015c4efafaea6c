import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../process/startup-error';
import { chooseBinaries, installedBinDirs, removeCopy } from './choose-binaries';
import { prepareCluster } from './cluster';
import { connectionUrl, knock } from './connection';
import { openHome, PASSWORD, type Home } from './home';
import { endPreviousRun, launch, type PrivatePostgres } from './launch';
import { lockHome } from './lock';
import { chooseAccount } from './program';

/** Runs a PostgreSQL in `dataDir/postgres`, creating it if need be, until `stop` or the end of this process. */
export async function startPrivatePostgres(
  dataDir: string,
  binDirs: string[] = installedBinDirs(),
): Promise<PrivatePostgres> {
  const home = await openHome(dataDir);
  const unlock = await lockHome(home);
  try {
    const postgres = await startLocked(home, binDirs);
    let stopped: Promise<void> | undefined;
    return { url: postgres.url, stop: () => (stopped ??= postgres.stop().finally(unlock)) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function startLocked(home: Home, binDirs: string[]): Promise<PrivatePostgres> {
  const account = await chooseAccount(home.clusterDir);
  const binaries = await chooseBinaries(home.clusterDir, binDirs, account);
  try {
    const password = await prepareCluster(home, binaries, account);
    await endPreviousRun(home, password);
    return await launch({ home, binaries, account, password });
  } catch (error) {
    await removeCopy(binaries);
    throw error;
  }
}

async function findRunning(dataDir: string): Promise<PrivatePostgres | undefined> {
  const home = await openHome(dataDir);
  const read = (path: string) => readFile(path, 'utf8').catch(() => '');
  const port = Number((await read(join(home.clusterDir, 'postmaster.pid'))).split('\n')[3]);
  if (!port) return undefined;
  const url = connectionUrl(port, (await read(join(home.dir, PASSWORD))).trim());
  return (await knock(url, home)) === 'ours' ? { url, stop: () => Promise.resolve() } : undefined;
}

/** For a command: the PostgreSQL of the server that is running in `dataDir`, or else one started for it. */
export async function joinPrivatePostgres(dataDir: string): Promise<PrivatePostgres> {
  // A command that made one would report success for an empty database.
  if (!existsSync(join(dataDir, 'postgres')))
    throw new StartupError(
      `There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL as it is for the server, which must have been started once.`,
    );
  try {
    return (await findRunning(dataDir)) ?? (await startPrivatePostgres(dataDir));
  } catch (error) {
    // A server that was still starting held the lock.
    const running = await findRunning(dataDir);
    if (!running) throw error;
    return running;
  }
}
