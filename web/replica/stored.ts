/** A row as one feed last gave it. */
export interface Copy<View> {
  view: View;
  revision: number;
  hash: number;
  /** Which download of the feed it came from. */
  epoch: number;
}

/** One row of the replica. Screens read `view`; the rest says where it came from. */
export interface Stored<View> {
  id: string;
  /** The same object as one of the views below unless it is a preview, so IndexedDB stores it once. */
  view: View;
  copies: Record<string, Copy<View>>;
  /** The answer to one or more lookups. Any feed's copy overrides it. */
  cached?: { view: View; lookups: string[] };
  /** Set while `view` is a preview: the last outbox entry that shaped it. */
  waiting?: number;
  /** The files that it names, with or without its preview. */
  files?: string[];
  /** Set on a task that this user posted. */
  own?: 1;
}

export type Sources<View> = Pick<Stored<View>, 'id' | 'copies' | 'cached'>;

/** The row as the server last showed it, without any preview, or null when nothing holds it any more. */
export function confirmed<View>({ id, copies, cached }: Sources<View>): Stored<View> | null {
  const [newest] = Object.values(copies).sort((a, b) => b.revision - a.revision);
  const view = (newest ?? cached)?.view;
  return view ? { id, view, copies, ...(cached && { cached }) } : null;
}

export function withoutFeeds<View>(
  row: Sources<View>,
  drop: (feed: string, copy: Copy<View>) => boolean,
): Sources<View> {
  const copies = Object.fromEntries(Object.entries(row.copies).filter(([feed, copy]) => !drop(feed, copy)));
  // What a lookup once returned must not bring back a row that a feed has removed.
  return { id: row.id, copies };
}

/** Whether the row is kept up to date, rather than left from a lookup. */
export const isSynced = (row: Stored<unknown>) =>
  row.waiting !== undefined || Object.keys(row.copies).length > 0;
