import type { Logger } from 'pino';
import { userFeed } from '../../shared/protocol/feeds';
import type { Cursor, FeedPlan } from '../../shared/protocol/protocol';
import type { Instant } from '../../shared/values/time/time';
import type { Queryable } from '../platform/database/transaction';
import { pageJson, syncAnswerJson } from './answer-json';
import { readAreas, readHomes, readPlanVersions } from './areas';
import { Cohorts, type Cohort } from './cohorts';
import { NO_HOME, planFeeds, type Area, type Home } from './feed-plan';
import { cursorsFor, readPages } from './feed-reads';
import { inTurns } from './in-turns';
import { isSlice } from './slices';

export interface Listener {
  userId: string;
  /** A frame is text, encoded once for all who get it. */
  send(frame: Buffer): void;
}

interface Subscription {
  listener: Listener;
  home: Home;
  /** The version of the user's profile when `home` was read, and when a plan was last sent. */
  homeVersion: number;
  plannedFor: number;
  plan: FeedPlan | null;
  /** What the device sent, until its first plan. */
  cursors: Cursor[];
}

/** Streams feed changes to this process's sockets, reading each change once however many wait for it. */
export class Hub {
  private readonly subscriptions = new Map<Listener, Subscription>();
  private readonly cohorts = new Cohorts<Subscription>();
  private readonly dirty = new Set<string>();
  private readonly moved = new Set<Subscription>();
  /** Each slice's count of tasks, when everyone was last planned. */
  private knownSlices = new Map<string, number>();
  private areasChanged = false;
  private checkAreas = false;
  private pumping: Promise<void> | null = null;
  private delivering: Promise<void> | null = null;

  constructor(
    private readonly db: Queryable,
    private readonly budget: number,
    private readonly clock: () => Instant,
    private readonly log: Logger,
  ) {}

  subscribe(listener: Listener, cursors: Cursor[]): void {
    const subscription: Subscription = {
      listener,
      home: NO_HOME,
      homeVersion: 0,
      plannedFor: 0,
      plan: null,
      cursors,
    };
    this.subscriptions.set(listener, subscription);
    this.moved.add(subscription);
    this.wake([]);
  }

  unsubscribe(listener: Listener): void {
    const subscription = this.subscriptions.get(listener);
    if (!subscription) return;
    this.subscriptions.delete(listener);
    this.moved.delete(subscription);
    for (const feed of subscription.plan?.feeds ?? []) this.cohorts.leave(subscription, feed);
  }

  wake(feeds: string[]): void {
    for (const feed of feeds) {
      if (this.cohorts.of(feed).length) this.dirty.add(feed);
      if (isSlice(feed) && !this.knownSlices.has(feed)) this.checkAreas = true;
    }
    this.pumping ??= this.pump();
  }

  /** Finds whatever a lost notice or a failed read left behind. */
  poll(): void {
    this.checkAreas = true;
    this.wake(this.cohorts.feeds());
  }

  async idle(): Promise<void> {
    await this.pumping;
  }

  /** Waits for the changes that are going out now. Unlike `idle`, it ends however many follow them. */
  async delivered(): Promise<void> {
    await this.delivering?.catch(() => undefined);
  }

  private async pump(): Promise<void> {
    await Promise.resolve();
    try {
      while (this.checkAreas || this.moved.size || this.dirty.size) {
        if (this.checkAreas || this.moved.size) await this.replan();
        if (this.dirty.size) await (this.delivering = this.deliver());
      }
    } catch (err) {
      this.log.warn({ err }, 'Could not read the feeds');
    }
    this.pumping = null;
  }

  private async replan(): Promise<void> {
    const moved = [...this.moved];
    const { checkAreas } = this;
    this.checkAreas = false;
    const userIds = moved.map(({ listener }) => listener.userId);
    const versions = await readPlanVersions(this.db, userIds);
    const areas = await readAreas(this.db);
    const homes = await readHomes(this.db, userIds);
    for (const [index, subscription] of moved.entries()) {
      subscription.homeVersion = versions.homes[index] ?? 0;
      subscription.home = homes.get(subscription.listener.userId) ?? NO_HOME;
      this.moved.delete(subscription);
    }
    const slices = areas.flatMap((area) => area.slices);
    this.areasChanged ||= slices.some(({ name, taskCount }) => this.knownSlices.get(name) !== taskCount);
    const everyone = checkAreas && this.areasChanged;
    if (everyone) {
      this.knownSlices = new Map(slices.map(({ name, taskCount }) => [name, taskCount]));
      this.areasChanged = false;
    }
    const due = everyone ? [...this.subscriptions.values()].filter((one) => !this.moved.has(one)) : moved;
    await inTurns(due, (subscription) => {
      this.adopt(subscription, areas, versions.areas);
    });
  }

  private adopt(subscription: Subscription, areas: Area[], areasVersion: number): void {
    const { listener, home, homeVersion, plannedFor, plan: before } = subscription;
    if (!this.subscriptions.has(listener)) return;
    const held = before?.feeds ?? subscription.cursors.map(({ feed }) => feed);
    const plan = planFeeds(
      { userId: listener.userId, home, held },
      areas,
      this.budget,
      areasVersion + homeVersion,
    );
    const dropped = new Set(before?.feeds);
    const added = plan.feeds.filter((feed) => !dropped.delete(feed));
    const same = !added.length && !dropped.size && before?.whole === plan.whole;
    // A pull may have brought the device a plan for a profile that came and went between two of these.
    if (same && plannedFor === homeVersion) return;

    for (const feed of dropped) this.cohorts.leave(subscription, feed);
    for (const cursor of cursorsFor(added, subscription.cursors)) {
      this.cohorts.join(subscription, cursor);
      this.dirty.add(cursor.feed);
    }
    subscription.plan = plan;
    subscription.plannedFor = homeVersion;
    subscription.cursors = [];
    listener.send(this.frameOf([], plan));
  }

  private frameOf(pages: string[], plan?: FeedPlan): Buffer {
    return Buffer.from(syncAnswerJson({ serverTime: this.clock(), plan, more: false }, pages));
  }

  private async deliver(): Promise<void> {
    const feeds = [...this.dirty];
    this.dirty.clear();
    const cohorts = new Map(feeds.flatMap((feed) => this.cohorts.of(feed)).map((one) => [one.cursor, one]));
    const { pages, more } = await readPages(this.db, [...cohorts.keys()]);
    if (more) for (const feed of feeds) this.dirty.add(feed);

    const texts: string[] = [];
    const owed = new Map<Subscription, number[]>();
    const moves = new Map<Cohort<Subscription>, Cursor>();
    for (const [cursor, page] of pages) {
      const cohort = cohorts.get(cursor);
      if (!cohort) continue;
      moves.set(cohort, { feed: page.feed, version: page.to, checksum: page.checksum ?? 0 });
      const index = texts.push(pageJson(page)) - 1;
      const hasProfile = page.rows.some((row) => row.collection === 'profiles');
      for (const member of cohort.members) {
        if (!owed.get(member)?.push(index)) owed.set(member, [index]);
        if (hasProfile && page.feed === userFeed(member.listener.userId)) this.moved.add(member);
      }
    }
    this.cohorts.advance(moves);

    const frames = new Map<string, Buffer>();
    await inTurns([...owed], ([{ listener }, indexes]) => {
      const key = indexes.join();
      const frame = frames.get(key) ?? this.frameOf(indexes.flatMap((index) => texts[index] ?? []));
      frames.set(key, frame);
      listener.send(frame);
    });
  }
}
