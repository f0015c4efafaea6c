import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Instant } from '../../shared/model/time';
import { isAreaFeed, userFeed } from '../../shared/sync/feeds';
import type { Cursor, FeedPlan, Page } from '../../shared/sync/protocol';
import type { Queryable } from '../db/transaction';
import { NO_HOME, planFeeds, readAreas, readHome, type Area, type Home } from './feed-plan';
import { cursorsFor, readPages } from './feed-reads';

export interface Subscriber {
  userId: string;
  send(frame: string): void;
}

interface Subscription {
  subscriber: Subscriber;
  home: Home;
  plan: FeedPlan | null;
  cursors: Map<string, Cursor>;
}

const SENDS_PER_TURN = 200;

/** Streams feed changes to this process's sockets, reading each change once however many wait for it. */
export class Hub {
  private readonly subscriptions = new Map<Subscriber, Subscription>();
  private readonly byFeed = new Map<string, Set<Subscription>>();
  private readonly dirty = new Set<string>();
  private readonly moved = new Set<Subscription>();
  private knownAreas = new Set<string>();
  private replanAll = false;
  private pumping: Promise<void> | null = null;

  constructor(
    private readonly db: Queryable,
    private readonly clock: () => Instant,
    private readonly log: Logger,
  ) {}

  subscribe(subscriber: Subscriber, cursors: Cursor[]): void {
    const subscription: Subscription = {
      subscriber,
      home: NO_HOME,
      plan: null,
      cursors: new Map(cursors.map((cursor) => [cursor.feed, cursor])),
    };
    this.subscriptions.set(subscriber, subscription);
    this.moved.add(subscription);
    this.wake([]);
  }

  unsubscribe(subscriber: Subscriber): void {
    const subscription = this.subscriptions.get(subscriber);
    if (!subscription) return;
    this.subscriptions.delete(subscriber);
    this.moved.delete(subscription);
    this.unwatch(subscription);
  }

  wake(feeds: string[]): void {
    for (const feed of feeds) {
      if (this.byFeed.has(feed)) this.dirty.add(feed);
      if (isAreaFeed(feed) && !this.knownAreas.has(feed)) this.replanAll = true;
    }
    this.pumping ??= this.pump();
  }

  /** Finds whatever a lost notice or a failed read left behind. */
  poll(): void {
    this.replanAll = true;
    this.wake([...this.byFeed.keys()]);
  }

  async idle(): Promise<void> {
    await this.pumping;
  }

  private async pump(): Promise<void> {
    await Promise.resolve();
    try {
      while (this.replanAll || this.moved.size || this.dirty.size) {
        if (this.replanAll || this.moved.size) await this.replan();
        if (this.dirty.size) await this.deliver();
      }
    } catch (err) {
      this.log.warn({ err }, 'Could not read the feeds');
    }
    this.pumping = null;
  }

  private async replan(): Promise<void> {
    const moved = [...this.moved];
    const everyone = this.replanAll;
    this.replanAll = false;
    const madeAt = this.clock();
    const areas = await readAreas(this.db);
    if (everyone) this.knownAreas = new Set(areas.map((area) => area.name));
    for (const subscription of moved) {
      subscription.home = await readHome(this.db, subscription.subscriber.userId);
      this.moved.delete(subscription);
      this.adopt(subscription, areas, madeAt);
    }
    if (!everyone) return;
    const planned = [...this.subscriptions.values()].filter(({ plan }) => plan);
    for (const [index, subscription] of planned.entries()) {
      this.adopt(subscription, areas, madeAt);
      if (index % SENDS_PER_TURN === SENDS_PER_TURN - 1) await yieldToOthers();
    }
  }

  private adopt(subscription: Subscription, areas: Area[], madeAt: Instant): void {
    const { subscriber, home, plan: before } = subscription;
    if (!this.subscriptions.has(subscriber)) return;
    const plan = planFeeds(subscriber.userId, home, areas, madeAt);
    const same =
      before?.feeds.length === plan.feeds.length &&
      plan.feeds.every((feed) => subscription.cursors.has(feed));
    if (same && before.whole === plan.whole) return;

    this.unwatch(subscription);
    const cursors = cursorsFor(plan.feeds, [...subscription.cursors.values()]);
    subscription.plan = plan;
    subscription.cursors = new Map(cursors.map((cursor) => [cursor.feed, cursor]));
    for (const feed of plan.feeds) {
      this.byFeed.set(feed, (this.byFeed.get(feed) ?? new Set<Subscription>()).add(subscription));
      this.dirty.add(feed);
    }
    subscriber.send(JSON.stringify({ serverTime: this.clock(), plan, pages: [], more: false }));
  }

  private unwatch(subscription: Subscription): void {
    for (const feed of subscription.cursors.keys()) {
      const watchers = this.byFeed.get(feed);
      if (watchers?.delete(subscription) && !watchers.size) this.byFeed.delete(feed);
    }
  }

  private async deliver(): Promise<void> {
    const feeds = [...this.dirty];
    this.dirty.clear();
    const groups = this.groupByCursor(feeds);
    const { pages, more } = await readPages(this.db, [...groups.keys()]);
    if (more) for (const feed of feeds) this.dirty.add(feed);

    const frames = new Map<Subscription, string[]>();
    for (const [cursor, page] of pages) {
      const json = JSON.stringify(page);
      const next = { feed: page.feed, version: page.to, checksum: page.checksum ?? 0 };
      for (const subscription of groups.get(cursor) ?? []) {
        if (!this.subscriptions.has(subscription.subscriber)) continue;
        subscription.cursors.set(page.feed, next);
        frames.set(subscription, [...(frames.get(subscription) ?? []), json]);
        if (changesProfile(page, subscription.subscriber.userId)) this.moved.add(subscription);
      }
    }
    for (const [index, [{ subscriber }, json]] of [...frames].entries()) {
      subscriber.send(`{"serverTime":${this.clock()},"pages":[${json.join()}],"more":false}`);
      if (index % SENDS_PER_TURN === SENDS_PER_TURN - 1) await yieldToOthers();
    }
  }

  private groupByCursor(feeds: string[]): Map<Cursor, Subscription[]> {
    const groups = new Map<string, [Cursor, Subscription[]]>();
    for (const feed of feeds) {
      for (const subscription of this.byFeed.get(feed) ?? []) {
        const cursor = subscription.cursors.get(feed);
        if (!cursor) continue;
        const key = `${feed} ${cursor.version} ${cursor.checksum}`;
        const group = groups.get(key) ?? [cursor, []];
        groups.set(key, group);
        group[1].push(subscription);
      }
    }
    return new Map(groups.values());
  }
}

const changesProfile = (page: Page, userId: string) =>
  page.feed === userFeed(userId) && page.rows.some((row) => row.collection === 'profiles');
