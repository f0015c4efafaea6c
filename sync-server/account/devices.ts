import type { Instant } from '../../shared/model/time';
import type { SignedInDevice } from '../../shared/people/account';
import { SessionEntity } from '../db/entities/sessions';
import type { Services } from '../services';
import { readUserAgent } from './user-agent';

const iso = (at: Instant | null) => (at ? new Date(at).toISOString() : null);

/** The caller's own first, then the most recently seen. */
export async function listDevices(
  { database }: Services,
  userId: string,
  ownSid: string,
): Promise<SignedInDevice[]> {
  const sessions = await database
    .em()
    .find(
      SessionEntity,
      { userId, expire: { $gt: Date.now() } },
      { orderBy: { lastSeenAt: 'desc nulls last' } },
    );
  return sessions
    .map(({ sid, userAgent, signedInAt, lastSeenAt }) => ({
      id: sid,
      ...readUserAgent(userAgent),
      signedInAt: iso(signedInAt),
      lastSeenAt: iso(lastSeenAt),
      current: sid === ownSid,
    }))
    .sort((a, b) => Number(b.current) - Number(a.current));
}
