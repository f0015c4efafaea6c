import type { Publication } from '../../shared/kernel/row-set';
import { ANYWHERE, isAreaFeed } from '../../shared/protocol/feeds';
import type { StoredSummary } from './feed-diff';

/** How many open tasks fill a slice. */
export const sliceSize = (tasksOnDevice: number) => Math.ceil(tasksOnDevice / 10);

/** The first slice has its area's own name. */
export const sliceFeed = (area: string, slice: number) => (slice ? `${area}#${slice}` : area);

export const sliceOf = (feed: string) => Number(feed.split('#')[1] ?? 0);

/** A copy of the cards in an area's first slice, for devices that hold only later slices. */
export const cardsFeed = (area: string) => `cards:${area}`;

/** The feed as `publish` names it. */
export const audienceOf = (feed: string) => feed.replace(/^cards:|#\d+$/, '');

/** Whether it is a slice of an area. `anywhere` counts as one. */
export const isSlice = (feed: string) => isAreaFeed(feed) || feed.startsWith(ANYWHERE);

export interface Slicing {
  /** By area, the slice that takes new tasks, where that is not the first. */
  newest: Partial<Record<string, number>>;
  /** Slices that are being emptied, and where to. */
  merged?: Map<string, string>;
}

/** A task's public rows stay together in the slice that has them, or else go to their area's newest. */
export function inSlices(
  published: Publication[],
  stored: StoredSummary[],
  { newest, merged }: Slicing,
): Publication[] {
  const held = stored.find(({ feed, digest }) => digest && isSlice(feed))?.feed;
  return published.flatMap((row) => {
    if (!isSlice(row.feed)) return row;
    if (row.collection === 'cards') return [row, { ...row, feed: cardsFeed(row.feed) }];
    const feed =
      held && audienceOf(held) === row.feed
        ? (merged?.get(held) ?? held)
        : sliceFeed(row.feed, newest[row.feed] ?? 0);
    return { ...row, feed };
  });
}
