import type { SignedInDevice } from '../../../shared/domain/accounts/account';
import type { Instant } from '../../../shared/values/time/time';
import { SessionEntity } from '../../platform/sessions/entities';
import type { Services } from '../../sync/services';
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
