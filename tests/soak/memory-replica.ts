import assert from 'node:assert/strict';
import { nanoid } from 'nanoid';
import { userFeed } from '../../shared/protocol/feeds';
import type { Cursor, FeedPlan, Page, SyncAnswer } from '../../shared/protocol/protocol';
import { replicaStateId } from '../../shared/protocol/replica';
import type { Owner } from '../../web/replica/replica';

const start = (feed: string) => ({ feed, version: 0, checksum: 0 });

/** Feeds and an outbox in plain memory, with no previews. The checks read it by the same calls as the app's replica. */
export class MemoryReplica {
  readonly replicaId = nanoid();
  readonly cursors = new Map<string, Cursor>();
  entries = [];
  readonly outbox = { count: () => this.entries.length };
  readonly notSent = { toArray: () => this.refused };
  private readonly refused = [];
  private readonly tables = new Map();
  private readonly behind = new Set<string>();
  private plan: FeedPlan | undefined;

  constructor(readonly owner: Owner) {}

  readMeta() {
    return { plan: this.plan };
  }

  rows(collection: string) {
    const toArray = () => [...this.table(collection).values()];
    return {
      toArray,
      get: (id: string) => this.table(collection).get(id),
      where: (_index: 'view.taskId') => ({
        equals: (id: string) => ({ toArray: () => toArray().filter(({ view }) => view.taskId === id) }),
      }),
    };
  }

  /** Returns false if it has to pull again. */
  apply({ plan, pages }: SyncAnswer) {
    if (plan && plan.madeAt < (this.plan?.madeAt ?? 0)) return false;
    if (plan) this.adopt(plan);
    return pages.map((page) => this.applyPage(page)).every(Boolean);
  }

  private table(collection: string) {
    if (!this.tables.has(collection)) this.tables.set(collection, new Map());
    return this.tables.get(collection);
  }

  private adopt(plan: FeedPlan) {
    this.plan = plan;
    for (const feed of plan.feeds) if (!this.cursors.has(feed)) this.cursors.set(feed, start(feed));
    for (const feed of [...this.cursors.keys()].filter((one) => !plan.feeds.includes(one))) {
      this.cursors.delete(feed);
      for (const table of this.tables.values()) for (const id of table.keys()) setCopy(table, id, feed, null);
    }
  }

  /** The app would download a feed again where this fails, and so hide the cause. */
  private applyPage({ feed, from, to, rows, checksum }: Page) {
    const cursor = this.cursors.get(feed);
    assert(to >= from, `The server has lost versions of ${feed}.`);
    if (!cursor || to < cursor.version) return true;
    if (from > cursor.version) return false;
    for (const row of rows) {
      // A row that is withheld from an assistant has a hash and no view.
      const copy = row.view || row.hash ? row : null;
      cursor.checksum ^= row.hash ^ setCopy(this.table(row.collection), row.id, feed, copy);
    }
    cursor.version = to;
    const wasBehind = this.behind.delete(feed);
    if (checksum === null) return Boolean(this.behind.add(feed));
    // As in the app: a pull may have overtaken the stream, and the next page decides.
    if (wasBehind && cursor.checksum !== checksum) return false;
    assert.equal(cursor.checksum, checksum, `A replica failed the checksum of ${feed}.`);
    if (feed === userFeed(this.owner.userId)) this.readVerdicts();
    return true;
  }

  private readVerdicts() {
    const id = replicaStateId(this.owner.userId, this.replicaId, this.owner.assistantId);
    const { lastN = 0, refusals = [] } = this.table('replicas').get(id)?.view ?? {};
    for (const entry of this.entries) {
      const refusal = refusals.find(({ n }) => n === entry.n)?.refusal;
      if (refusal) this.refused.push({ ...entry, refusal });
    }
    this.entries = this.entries.filter(({ n }) => n > lastN);
  }
}

/** Returns the hash of the copy that it replaces. */
function setCopy(table, id: string, feed: string, copy) {
  const { [feed]: before, ...copies } = table.get(id)?.copies ?? {};
  if (copy) copies[feed] = copy;
  const [newest] = Object.values(copies).sort((a, b) => b.revision - a.revision);
  if (newest) table.set(id, { id, view: newest.view, copies });
  else table.delete(id);
  return before?.hash ?? 0;
}
