import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { nanoid } from 'nanoid';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Database } from './database';
import { GeneratedEntity } from './entities';

export interface Installation {
  id: string;
  cookieKey: string;
  /** Identifies this server to the browsers' push services. */
  vapid: VapidKeys;
}

/** Keys live in the database, so that every process and every backup has the same ones. */
export async function loadInstallation(database: Database): Promise<Installation> {
  async function once(name: string, candidate: string): Promise<string> {
    await database.em().upsert(GeneratedEntity, { name, value: candidate }, { onConflictAction: 'ignore' });
    return (await database.em().findOneOrFail(GeneratedEntity, { name })).value;
  }
  const vapid = JSON.parse(await once('vapid-keys', JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
  return {
    id: await once('installation-id', nanoid(12)),
    cookieKey: await once('cookie-key', randomBytes(32).toString('base64url')),
    vapid,
  };
}

/** The text begins with what it is for, so that one kind of signature cannot pass for another. */
export const sign = ({ cookieKey }: Installation, text: string) =>
  createHmac('sha256', cookieKey).update(text).digest('base64url');

export function isSameSecret(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}
