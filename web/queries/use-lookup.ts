import { useEffect, useState } from 'react';
import type { LookupQuery } from '../../shared/domain/search/lookup';
import { browserFetch } from '../http/http';
import { isSynced, type Stored } from '../replica/stored';
import { useSession } from '../session/session';
import { loadLater } from '../ui/browser/first-screen';

const lookups = loadLater(() => import('../http/lookup'));

export type LookupState = 'idle' | 'loading' | 'done' | 'failed';

/**
 * Asks the server for rows that the feeds may not hold, and again on reconnecting. The answer lands in the
 * replica, so the screen reads it like any other row. Pass null when there is nothing to ask, and
 * another `attempt` to ask again.
 */
export function useLookup(query: LookupQuery | null, attempt = 0): LookupState {
  const { replica, connection } = useSession();
  const key = query && JSON.stringify(query);
  const offline = connection === 'offline';
  const [result, setResult] = useState<{ key: string; state: LookupState } | null>(null);

  useEffect(() => {
    if (!key || offline) return;
    let current = true;
    void lookups
      .then(({ lookUp }) => lookUp(replica, browserFetch, JSON.parse(key) as LookupQuery))
      .then(
        (): LookupState => 'done',
        (): LookupState => 'failed',
      )
      .then((state) => {
        if (current) setResult({ key, state });
      });
    return () => {
      current = false;
      setResult(null);
    };
  }, [replica, key, offline, attempt]);

  if (!key) return 'idle';
  if (offline) return 'failed';
  return result?.key === key ? result.state : 'loading';
}

/** Asks the server for a row that no feed holds. `row` is null when missing, and undefined while loading. */
export const useLookupOf = (row: Stored<unknown> | null | undefined, query: LookupQuery | null) =>
  useLookup(row === null || (row && !isSynced(row)) ? query : null);
