import { browserFetch } from '../http/http';
import type { Replica } from '../replica/replica';
import type { Connection, Engine } from '../sync/engine';
import { catchUpThroughCuts } from '../sync/pull';
import { loadLater, noteFirstScreen } from '../ui/browser/first-screen';

const engines = loadLater(() => import('../sync/engine'));

let downloading: Promise<void> = Promise.resolve();

/** Resolves when no first download is under way. Caching the app before then would halve the link for both. */
export const afterFirstDownload = () => downloading;

/** The engine starts after the first screen. A new device has nothing to show yet, so its download starts at once. */
export function startSync(replica: Replica, onConnection: (connection: Connection) => void): Engine {
  const running = new AbortController();
  const { signal } = running;
  let engine: Engine | undefined;

  async function downloadIfNew() {
    if ((await replica.readMeta()).syncedAt !== null) return;
    await catchUpThroughCuts(replica, browserFetch, () => signal.aborted || onConnection('slow'), signal);
  }
  // The engine meets the same failure, and knows what to do about it.
  const download = (downloading = downloadIfNew().catch(noteFirstScreen));
  void engines.then(({ startEngine }) => {
    if (!signal.aborted) engine = startEngine(replica, onConnection, download);
  });

  return {
    retry: () => engine?.retry(),
    stop() {
      running.abort();
      engine?.stop();
    },
  };
}
