import { SessionEntity } from '../../platform/sessions/entities';
import type { Services } from '../../sync/services';
import { readUserAgent } from './user-agent';

/** The caller's own first, then the most recently seen. */
export async function listDevices({ database }: Services, userId: string, ownSid: string) {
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
      signedInAt,
      lastSeenAt,
      current: sid === ownSid,
    }))
    .sort((a, b) => Number(b.current) - Number(a.current));
}
