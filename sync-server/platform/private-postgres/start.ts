import { chooseAccount } from './account';
import { chooseBinaries, removeCopy } from './choose-binaries';
import { prepareCluster } from './cluster';
import { openHome, type Home } from './home';
import { installedBinDirs } from './installed-binaries';
import { launch, type PrivatePostgres } from './launch';
import { lockHome } from './lock';
import { endPreviousRun } from './previous-run';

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
