import { createHash } from 'node:crypto';
import type pg from 'pg';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { phrase } from '../../../shared/values/words/phrase';
import { ApiError } from './api-error';

interface Limit {
  name: string;
  attempts: number;
  minutes: number;
}

/** Counted in PostgreSQL, so that every process sees the same count. */
export function createThrottle(pool: pg.Pool, { name, attempts, minutes }: Limit) {
  const limiter = new RateLimiterPostgres({
    storeClient: pool,
    storeType: 'pool',
    tableName: 'rate_limit',
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: name,
    points: attempts,
    duration: minutes * 60,
  });
  const hashed = (key: string) => createHash('sha256').update(key).digest('base64url');
  return {
    /** Counts an attempt before it is made, so that attempts in parallel cannot slip past. */
    async take(key: string) {
      try {
        await limiter.consume(hashed(key));
      } catch (error) {
        if (!(error instanceof RateLimiterRes)) throw error;
        const retryAfter = Math.ceil(error.msBeforeNext / 1000);
        const message = phrase('limit.attempts', { minutes: Math.ceil(retryAfter / 60) });
        throw new ApiError(429, 'too-many-attempts', message, { retryAfter });
      }
    },
    async giveBack(key: string) {
      await limiter.reward(hashed(key));
    },
  };
}
