import { createHash } from 'node:crypto';
import type { Instant } from '../../../shared/values/time/time';
import type { Phrase } from '../../../shared/values/words/phrase';
import { prepared, type Queryable } from '../database/transaction';
import { ApiError } from './api-error';

export interface Allowance {
  name: string;
  amount: number;
  windowMs: number;
  message: Phrase;
}

interface Count {
  endsAt: Instant;
  /** By every process, as last heard. */
  shared: number;
  unshared: number;
}

const SHARE_MS = 1000;

const add = prepared(`
  insert into rate_limit (key, points, expire) select * from unnest($1::text[], $2::int[], $3::bigint[]) order by 1
  on conflict (key) do update set points = rate_limit.points + excluded.points returning key, points`);

/**
 * Limits what is too frequent to count in PostgreSQL each time. It counts in memory, and the processes add up
 * their counts once a second, so a limit can be passed by a second's worth.
 */
export class Meter {
  private readonly counts = new Map<string, Count>();
  private readonly timer = setInterval(() => void this.share(), SHARE_MS);

  constructor(
    private readonly db: Queryable,
    private readonly clock: () => Instant,
  ) {}

  /** Throws a 429 once the allowance is used up. */
  take({ name, amount, windowMs, message }: Allowance, who: string, used = 1): void {
    const now = this.clock();
    const endsAt = now - (now % windowMs) + windowMs;
    const key = `${name}:${endsAt}:${createHash('sha256').update(who).digest('base64url')}`;
    const count = this.counts.get(key) ?? { endsAt, shared: 0, unshared: 0 };
    this.counts.set(key, count);
    if (count.shared + count.unshared >= amount)
      throw new ApiError(429, 'too-many-requests', message, { retryAfter: Math.ceil((endsAt - now) / 1000) });
    count.unshared += used;
  }

  async share(): Promise<void> {
    for (const [key, { endsAt }] of this.counts) if (endsAt <= this.clock()) this.counts.delete(key);
    const busy = [...this.counts].filter(([, { unshared }]) => unshared);
    if (!busy.length) return;
    const columns = [
      busy.map(([key]) => key),
      busy.map(([, { unshared }]) => unshared),
      busy.map(([, { endsAt }]) => endsAt),
    ];
    for (const [, count] of busy)
      Object.assign(count, { shared: count.shared + count.unshared, unshared: 0 });
    // Without the database, each process keeps to the limits by itself.
    const totals = await add<{ key: string; points: number }>(this.db, ...columns).catch(() => []);
    for (const { key, points } of totals) {
      const count = this.counts.get(key);
      if (count) count.shared = Math.max(count.shared, points);
    }
  }

  close(): void {
    clearInterval(this.timer);
  }
}
