import * as z from 'zod/mini';
import type { Instant } from '../model/time';
import { Problem, reading } from './reading';

const WITH_OFFSET = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/i;

const [EARLIEST, LATEST] = [Date.UTC(2000, 0), Date.UTC(2100, 0)];

/** Milliseconds since 1970, or ISO 8601. Without an offset it could mean any of many moments, and is refused. */
export function instant(label: string) {
  const expected = `${label} must be a date and time with its offset, such as 2027-03-16T17:00:00-05:00.`;
  const error = ({ input }: { input?: unknown }) => (input == null ? `${label} is required.` : expected);
  return reading(z.union([z.number(), z.string()], { error }), (typed): Instant | Problem => {
    if (typed === '') return new Problem(`${label} is required.`);
    const at =
      typeof typed === 'number'
        ? Math.round(typed)
        : WITH_OFFSET.test(typed.trim())
          ? Date.parse(typed.trim())
          : NaN;
    return at >= EARLIEST && at < LATEST ? at : new Problem(expected);
  });
}
