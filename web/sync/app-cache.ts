/** Why the app would not open without a connection. */
export interface AppGap {
  kind: 'plain-http' | 'no-worker' | 'app';
}

/** A worker becomes active only once it has cached every file, but the cache can be cleared from under it. */
export async function findAppGaps(): Promise<AppGap[]> {
  if (!isSecureContext) return [{ kind: 'plain-http' }];
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    const cached = registration?.active && (await caches.match('/index.html', { ignoreSearch: true }));
    return cached ? [] : [{ kind: 'app' }];
  } catch {
    return [{ kind: 'no-worker' }];
  }
}

/** Calls back now, and whenever the answer may have changed. */
export function watchAppGaps(onGaps: (gaps: AppGap[]) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let asked = 0;
  async function look() {
    const turn = ++asked;
    const gaps = await findAppGaps();
    if (turn === asked && !signal.aborted) onGaps(gaps);
  }
  const lookAgain = () => void look();
  if ('serviceWorker' in navigator)
    navigator.serviceWorker.addEventListener('controllerchange', lookAgain, { signal });
  document.addEventListener('visibilitychange', lookAgain, { signal });
  lookAgain();
  return () => {
    listening.abort();
  };
}
