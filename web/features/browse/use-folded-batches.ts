import { useMemo } from 'react';
import { createStore, useStore } from '../../ui/browser/store';
import type { OpenListing } from './use-listings';

/** Fewer than this from one batch do not crowd out the other tasks. */
const CROWD = 4;

export interface FoldedListing extends OpenListing {
  /** On the first of a crowd: the rest of it. */
  rest?: { batchId: string; towns: string[]; count: number; shown: boolean };
}

/** It outlives the page, so that Back finds the list as it was left. */
const unfolded = createStore<string[]>([]);

export function toggleBatch(batchId: string) {
  const ids = unfolded.get();
  unfolded.set(ids.includes(batchId) ? ids.filter((id) => id !== batchId) : [...ids, batchId]);
}

function fold(found: OpenListing[], shownIds: string[]) {
  const rows: FoldedListing[] = [];
  for (let at = 0, listing; (listing = found[at]); at++) {
    const batchId = listing.task.batch?.id;
    if (!batchId) {
      rows.push(listing);
      continue;
    }
    const start = at;
    while (found[at + 1]?.task.batch?.id === batchId) at++;
    const others = found.slice(start + 1, at + 1);
    const towns = [...new Set(others.map(({ task }) => task.location))];
    const rest = { batchId, towns, count: others.length, shown: shownIds.includes(batchId) };
    if (others.length + 1 < CROWD) rows.push(listing, ...others);
    else rows.push({ ...listing, rest }, ...(rest.shown ? others : []));
  }
  return rows;
}

/** Tasks of one batch that follow each other take one row, until they are asked for. */
export function useFoldedBatches(found: OpenListing[] | undefined) {
  const shownIds = useStore(unfolded);
  return useMemo(() => found && fold(found, shownIds), [found, shownIds]);
}
