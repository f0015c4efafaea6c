import { useMemo } from 'react';
import type { Views } from '../../../shared/kernel/names';
import { usePagedLookup, type Paged } from '../../queries/use-paged-lookup';
import { isSynced, type Stored } from '../../replica/stored';
import { useSession } from '../../session/session';
import { useSettled } from '../../ui/browser/use-settled';
import type { Filters } from './use-browse-query';

const COLLECTION_OF = { tasks: 'tasks', doers: 'cards', creators: 'cards' } as const;

type BrowseKind = keyof typeof COLLECTION_OF;

type ViewOf<Kind extends BrowseKind> = Views[(typeof COLLECTION_OF)[Kind]];

export type Beyond = Omit<Paged<unknown>, 'rows'> & {
  ids: Set<string>;
  /** The answer has rows that no feed holds. */
  adds: boolean;
};

/** The rows that the feeds hold, joined by the server's answer when those are not the whole marketplace. */
export function useMergedRows<Kind extends BrowseKind>(
  kind: Kind,
  query: Filters,
  held: Stored<ViewOf<Kind>>[] | undefined,
): { rows: Stored<ViewOf<Kind>>[] | undefined; beyond: Beyond } {
  const settled = useSettled(query);
  // The device knows all of its user's favourites.
  const partial = useSession().meta?.plan?.whole === false && !query.favourites && !settled.favourites;
  const { rows: answer, ...paged } = usePagedLookup(
    partial ? { kind, ...settled, miles: settled.miles ?? '' } : null,
    COLLECTION_OF[kind],
  );

  const ids = useMemo(() => new Set(answer.map(({ id }) => id)), [answer]);
  const rows = useMemo(
    () => (held && answer.length ? [...held.filter(({ id }) => !ids.has(id)), ...answer] : held),
    [held, answer, ids],
  );
  const typing = partial && settled !== query && paged.state !== 'failed';
  return {
    rows,
    beyond: {
      ...paged,
      ids,
      adds: !answer.every(isSynced),
      ...(typing && { state: 'loading', loadMore: null }),
    },
  };
}
