import type { Database } from './database';
import { announceUntold, rerunLiveQueries } from './dexie-internals';

/** Has a page let go of a database while it is frozen, and catch up with other writers when it is back. */
export function followPageLifecycle(database: Database): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const abortAndDisconnect = () => {
    database.abortAndDisconnect();
  };
  // A suspended page may never hear what the service worker or another tab wrote meanwhile.
  const catchUp = () => {
    if (document.visibilityState === 'visible') rerunLiveQueries();
  };
  document.addEventListener('freeze', announceUntold, { signal });
  addEventListener('pagehide', announceUntold, { signal });
  document.addEventListener('freeze', abortAndDisconnect, { signal });
  addEventListener('pagehide', ({ persisted }) => persisted && abortAndDisconnect(), { signal });
  document.addEventListener('resume', rerunLiveQueries, { signal });
  document.addEventListener('visibilitychange', catchUp, { signal });
  return () => {
    listening.abort();
  };
}
