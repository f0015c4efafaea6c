import { readAgain, type Database } from './database';

/** Has a page let go of a database while it is frozen, and catch up with other writers when it is back. */
export function followPageLifecycle(database: Database): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const letGo = () => {
    database.letGo();
  };
  // A suspended page may never hear what the service worker or another tab wrote meanwhile.
  const catchUp = () => {
    if (document.visibilityState === 'visible') readAgain();
  };
  document.addEventListener('freeze', letGo, { signal });
  addEventListener('pagehide', ({ persisted }) => persisted && letGo(), { signal });
  document.addEventListener('resume', readAgain, { signal });
  document.addEventListener('visibilitychange', catchUp, { signal });
  return () => {
    listening.abort();
  };
}
