import { useEffect, useReducer, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import type { LookupQuery } from '../../shared/domain/search/lookup';
import { LOOKUP_ROWS, TASK_PAGES } from '../../shared/domain/search/lookup-rows';
import type { Collection, Views } from '../../shared/kernel/names';
import { lookupKey } from '../http/lookup-key';
import type { Replica } from '../replica/replica';
import type { Stored } from '../replica/stored';
import { useSession } from '../session/session';
import { useHeld } from '../ui/browser/use-held';
import { useLookup, type LookupState } from './use-lookup';
import { useQuery } from './use-query';

export type PagedQuery = Extract<
  LookupQuery,
  { kind: 'tasks' | 'doers' | 'creators' | 'reviews' | 'notifications' }
>;

export interface Paged<View> {
  rows: Stored<View>[];
  state: LookupState;
  /** The server has rows past these. */
  more: boolean;
  /** Null while the next page cannot be asked for. */
  loadMore: (() => void) | null;
  retry: () => void;
}

/** Well under what the device keeps, so that a list's last page never evicts its first. */
const maxPages = (collection: Collection) => (collection === 'tasks' ? TASK_PAGES : 50);

const NO_ANSWER = { rows: [], pages: 0, more: false };

/** Back needs a list as long as it was left, to return to the same place in it. */
const pagesShown = new Map<string, number>();

const pageOf = (query: PagedQuery, page: number): PagedQuery => ({ ...query, offset: page * LOOKUP_ROWS });

async function readPages<Name extends Collection>(
  replica: Replica,
  query: PagedQuery,
  wanted: number,
  collection: Name,
) {
  const ids = new Set<string>();
  let pages = 0;
  let more = true;
  while (more && pages < wanted) {
    const page = await replica.lookups.get(lookupKey(pageOf(query, pages)));
    if (!page) break;
    for (const row of page.rows) if (row.collection === collection) ids.add(row.id);
    more = page.more;
    pages++;
  }
  const rows = await replica.rows(collection).bulkGet([...ids]);
  return { rows: rows.filter((row) => row !== undefined), pages, more: more && pages > 0 };
}

/** The rows that answer this query and no other. Each page shown is asked for again on view and on reconnecting. */
export function usePagedLookup<Name extends Collection>(
  query: PagedQuery | null,
  collection: Name,
): Paged<Views[Name]> {
  const offline = useSession().connection === 'offline';
  const returning = useNavigationType() === NavigationType.Pop;
  const key = JSON.stringify(query);
  const start = { key, offline, asking: 0, wanted: returning ? (pagesShown.get(key) ?? 1) : 1 };
  const [progress, setProgress] = useState(start);
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const { asking, wanted } = progress;

  const asked = useLookup(query && pageOf(query, asking), attempt);
  if (progress.key !== key) setProgress(start);
  else if (progress.offline !== offline) setProgress({ ...start, wanted });
  else if (asked === 'done' && asking + 1 < wanted) setProgress({ ...progress, asking: asking + 1 });

  useEffect(() => {
    if (wanted > 1) pagesShown.set(key, wanted);
    else pagesShown.delete(key);
  }, [key, wanted]);

  // Read again when the lookup ends, since its answer reaches a live query a moment later.
  const read = useQuery(
    async (replica) => (query ? readPages(replica, query, wanted, collection) : NO_ANSWER),
    [key, wanted, asked],
  );
  const state = query && !read ? 'loading' : asked;
  const { rows, more } = useHeld(state === 'loading' && !read?.pages ? undefined : read) ?? NO_ANSWER;

  return {
    rows,
    state,
    more,
    loadMore:
      more && state === 'done' && wanted < maxPages(collection)
        ? () => setProgress({ ...progress, wanted: wanted + 1 })
        : null,
    retry,
  };
}
