import { idsOf } from '../../shared/kernel/fields';
import type { Collection } from '../../shared/kernel/names';
import { isUserFeed, userFeed } from '../../shared/protocol/feeds';
import type { Cursor, FeedPlan, Page, SyncAnswer } from '../../shared/protocol/protocol';
import { completeView } from '../../shared/registry/complete-view';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { noteViews } from './changed-aggregates';
import { forgetReviewsOf } from './forget-lookups';
import { noteSynced } from './meta';
import type { FeedCursor, Replica } from './replica';
import { reviseRows, saveConfirmed, type AnyView } from './save-rows';
import { isKnown, skippedKnownRows, skipUnknown } from './skipped-rows';
import { withoutFeeds, type Copy } from './stored';
import type { storeUnderWork as StoreUnderWork } from './under-work';

const start = (feed: string): FeedCursor => ({ feed, version: 0, checksum: 0, epoch: 0, rebuilding: false });

const startOver = ({ feed, epoch }: FeedCursor) => ({ ...start(feed), epoch: epoch + 1, rebuilding: true });

export async function readCursors(replica: Replica): Promise<Cursor[]> {
  return (await replica.cursors.toArray()).map(({ feed, version, checksum, rebuilding }) => ({
    feed,
    version,
    // A download that is starting again needs an answer even from an empty feed, whose checksum is 0.
    checksum: rebuilding && version === 0 ? 1 : checksum,
  }));
}

async function dropCopies(
  replica: Replica,
  drop: (feed: string, copy: Copy<AnyView>) => boolean,
): Promise<void> {
  for (const collection of COLLECTIONS) {
    const affected = (await replica.rows(collection).toArray()).filter((row) =>
      Object.entries(row.copies).some(([feed, copy]) => drop(feed, copy)),
    );
    noteViews(replica, collection, () => affected);
    await saveConfirmed(
      replica,
      collection,
      affected.map((row) => withoutFeeds(row, drop)),
    );
  }
}

/**
 * Returns false for a plan that is older than the device's. A restore sets the counter back, so one that was asked
 * for after the device's own was made stands whatever its count.
 */
async function adoptPlan(replica: Replica, plan: FeedPlan, askedAfter?: FeedPlan | null): Promise<boolean> {
  const [meta, held] = await Promise.all([replica.readMeta(), replica.cursors.toCollection().primaryKeys()]);
  if (meta.plan && plan.madeAt < meta.plan.madeAt && askedAfter?.madeAt !== meta.plan.madeAt) return false;
  // Every screen reads this record.
  if (JSON.stringify(plan) !== JSON.stringify(meta.plan)) await replica.meta.put({ ...meta, plan });

  await replica.cursors.bulkAdd(plan.feeds.filter((feed) => !held.includes(feed)).map(start));
  const dropped = held.filter((feed) => !plan.feeds.includes(feed));
  if (!dropped.length) return true;
  await replica.cursors.bulkDelete(dropped);
  await dropCopies(replica, (feed) => dropped.includes(feed));
  return true;
}

/** Stores a page's rows, and returns the feed's checksum after them. */
async function applyRows(
  replica: Replica,
  { feed, epoch, checksum, version, rebuilding, behind }: FeedCursor,
  page: Page,
): Promise<number> {
  for (const { collection, hash } of page.rows) if (isKnown(collection)) checksum ^= hash;
  const mostlyNew = !rebuilding && (version === 0 || behind);
  await reviseRows(
    replica,
    page.rows,
    (row, { collection, view, revision, hash }) => {
      const before = row.copies[feed];
      if (before?.epoch === epoch) checksum ^= before.hash;
      if (!view)
        return before || !Object.keys(row.copies).length ? withoutFeeds(row, (name) => name === feed) : row;
      // A feed may not have been published again since the server's upgrade.
      const whole = completeView(collection as Collection, view);
      return { ...row, copies: { ...row.copies, [feed]: { view: whole, revision, hash, epoch } } };
    },
    { mostlyNew },
  );
  const gone = page.rows.filter(({ collection, view }) => collection === 'cards' && !view);
  await forgetReviewsOf(replica, idsOf(gone));
  return checksum;
}

/** Returns false when the device has to pull again: the page leaves a gap, or the feed has to start over. */
async function applyPage(replica: Replica, page: Page, onOwnHead: () => void): Promise<boolean> {
  const own = page.feed === userFeed(replica.owner.userId);
  // A push can be answered before the first pull has named any feeds.
  const cursor = (await replica.cursors.get(page.feed)) ?? (own ? start(page.feed) : undefined);
  if (!cursor) return true;
  if (page.from > cursor.version) return false;
  const fromTheFuture = page.to < page.from;
  if (!fromTheFuture && page.to < cursor.version) return true;

  // A page that starts before the cursor is safe too: it holds each row's latest state up to its end.
  const { skipped, change } = skipUnknown(cursor.skipped, page.rows);
  // The answer to a push and the stream both bring the user's feed.
  const held = page.to === cursor.version && page.checksum === cursor.checksum && !cursor.rebuilding;
  const checksum = (held ? cursor.checksum : await applyRows(replica, cursor, page)) ^ change;
  const atHead = page.checksum !== null;
  if (fromTheFuture || (atHead && checksum !== page.checksum)) {
    // The page before may have been read later than this one, and left a row that had changed meanwhile for its next.
    const mayBeStale = cursor.behind && !fromTheFuture;
    await replica.cursors.put(
      mayBeStale ? { ...cursor, version: page.to, checksum, skipped, behind: false } : startOver(cursor),
    );
    return false;
  }
  await replica.cursors.put({
    ...cursor,
    version: page.to,
    checksum,
    rebuilding: cursor.rebuilding && !atHead,
    behind: !atHead,
    skipped,
  });
  if (atHead && cursor.rebuilding)
    await dropCopies(replica, (feed, copy) => feed === page.feed && copy.epoch !== cursor.epoch);
  if (atHead && own) onOwnHead();
  return true;
}

/** After an upgrade, the feeds with rows that the last build had to skip start over. Returns whether any did. */
async function fetchSkipped(replica: Replica): Promise<boolean> {
  const lacking = (await replica.cursors.toArray()).filter(({ skipped }) => skippedKnownRows(skipped));
  await replica.cursors.bulkPut(lacking.map(startOver));
  return lacking.length > 0;
}

/** It brings every rule with it, which a device does without until it has work of its own. */
let storeUnderWork: typeof StoreUnderWork | undefined;

async function holdsWork({ outbox, setAside }: Replica): Promise<boolean> {
  return (await Promise.all([outbox.count(), setAside.count()])).some(Boolean);
}

/**
 * Applies what the server sent, in one transaction. Returns whether the replica is in step with it. `pull` is given
 * for the answer to one, which covers every feed.
 */
export async function applySyncAnswer(
  replica: Replica,
  answer: Pick<SyncAnswer, 'plan' | 'pages'>,
  pull?: Pick<SyncAnswer, 'more' | 'serverTime'> & { askedAfter: FeedPlan | null | undefined },
): Promise<boolean> {
  const { plan, pages } = answer;
  if (!plan && !pages.length) return true;
  async function store(within: Replica) {
    if (plan && (!(await adoptPlan(within, plan, pull?.askedAfter)) || (await fetchSkipped(within))))
      return null;
    const stored = { inStep: true, ownAtHead: false };
    for (const page of pages)
      if (!(await applyPage(within, page, () => (stored.ownAtHead = true)))) stored.inStep = false;
    if (pull && !pull.more && stored.inStep) await noteSynced(within, pull.serverTime);
    return stored;
  }
  const shown = pull?.more && !pages.some(({ feed }) => isUserFeed(feed)) ? 'soon' : 'now';
  const stored = await replica.write(async (within) => {
    if (storeUnderWork) return storeUnderWork(within, store);
    return (await holdsWork(within)) ? 'needs rules' : store(within);
  }, shown);
  if (stored !== 'needs rules') return stored?.inStep ?? false;
  ({ storeUnderWork } = await import('./under-work'));
  return applySyncAnswer(replica, answer, pull);
}
