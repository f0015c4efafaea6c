import { MINUTE, type Instant } from '../../shared/values/time/time';
import type { Replica } from './replica';

/** Less than this is the network's delay rather than a wrong clock. */
const CLOCK_TOLERANCE_MS = 5000;

export async function noteServerTime(replica: Replica, serverTime: Instant): Promise<void> {
  const clockOffset = serverTime - Date.now();
  const known = (await replica.readMeta()).clockOffset;
  if (Math.abs(clockOffset - known) > CLOCK_TOLERANCE_MS) await replica.meta.update('meta', { clockOffset });
}

export async function noteSynced(replica: Replica, syncedAt: Instant): Promise<void> {
  const known = (await replica.readMeta()).syncedAt;
  if (known === null || Math.abs(syncedAt - known) > MINUTE) await replica.meta.update('meta', { syncedAt });
}

export async function noteFee(replica: Replica, feePercent: number): Promise<void> {
  if ((await replica.readMeta()).feePercent !== feePercent) await replica.meta.update('meta', { feePercent });
}
