import { mutate } from './mutate';
import type { Replica } from './replica';

/**
 * Moves the profile to this device's time zone when the device has moved. One that stays put says nothing more, so
 * two in different zones do not take turns. Call it with the replica up to date.
 */
export async function followTimeZone(replica: Replica, timeZone: string): Promise<void> {
  const [meta, profile] = await Promise.all([
    replica.readMeta(),
    replica.rows('profiles').get(replica.owner.userId),
  ]);
  if (meta.timeZone === timeZone || !profile?.view.onboarded) return;
  // A browser that hides its zone says UTC.
  const hidden = timeZone === 'UTC' && !meta.timeZone;
  if (!hidden && profile.view.timeZone !== timeZone)
    await mutate(replica, { name: 'profile.edit', input: { timeZone } });
  await replica.meta.update('meta', { timeZone });
}
