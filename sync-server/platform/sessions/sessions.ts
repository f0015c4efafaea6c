import { createHash } from 'node:crypto';
import type Koa from 'koa';
import { createSession } from 'koa-session';
import { DAY, MINUTE } from '../../../shared/values/time/time';
import type { Database } from '../database/database';
import type { Installation } from '../database/generated';
import type { Notices } from '../database/notices';
import { prepared } from '../database/transaction';
import { endSession, revokeAgain, revokeSessions } from './ended-sessions';
import { SessionEntity, type Session } from './entities';
import { revocationCookie } from './revocation-cookie';

export interface SignedIn {
  sid: string;
  userId: string;
}

const MAX_AGE = 90 * DAY;

/** Keeps a busy device from costing a write for every request. */
const LAST_SEEN_STEP = 5 * MINUTE;

/** The notice that a session has ended, on which every process closes its sockets. */
export const sessionTopic = (sid: string) => `session:${sid}`;

const sidOf = (cookie: string) => createHash('sha256').update(cookie).digest('base64url');

export const USER_AGENT_KEPT = 400;

// The lock makes a suspension or a deletion either come first, or find this session and end it.
const insertSession = prepared(`
  insert into session (sid, user_id, sess, expire, user_agent, signed_in_at, last_seen_at)
  select $1, id, $3, $4, $5, now(), now() from profile where id = $2 and status = 'active' for share`);

type Seen = Pick<Session, 'sid' | 'lastSeenAt'>;

// Every request and every heartbeat runs these, where the entity manager would cost more than the query.
const SEEN = `sid, (extract(epoch from last_seen_at) * 1000)::float8 as "lastSeenAt"`;
const selectSession = prepared(
  `select ${SEEN}, user_id as "userId", sess from session where sid = $1 and expire > now()`,
);
const selectLive = prepared(`select ${SEEN} from session where sid = any($1) and expire > now()`);
const updateSeen = prepared(`update session set last_seen_at = $2 where sid = any($1)`);

interface WithSession {
  session: { userId?: string; externalKey: string; regenerate(): Promise<void> } | null;
}

export const sessionUserId = (ctx: object) => (ctx as WithSession).session?.userId;

export const sessionId = (ctx: object) => sidOf((ctx as WithSession).session?.externalKey ?? '');

export function createSessions(database: Database, notices: Notices, installation: Installation) {
  // Two installations on one host share a cookie jar, whatever their ports.
  const cookieName = `nearhand-${installation.id}`;
  const revocations = revocationCookie(`${cookieName}-revoked`, MAX_AGE);
  const signingIn = new WeakSet<object>();

  async function noteSeen(found: Seen[]) {
    const now = Date.now();
    const due = found
      .filter(({ lastSeenAt }) => now - (lastSeenAt ?? 0) > LAST_SEEN_STEP)
      .map(({ sid }) => sid);
    if (due.length) await updateSeen(database.pool, due, new Date(now));
  }

  async function find(cookie: string) {
    const found = await selectSession<Seen & Pick<Session, 'userId' | 'sess'>>(database.pool, sidOf(cookie));
    await noteSeen(found);
    return found[0] ?? null;
  }

  async function end(session: { sid: string; userId?: string; revoked: boolean }) {
    const ended = await endSession(database.pool, session);
    if (ended) notices.send([sessionTopic(session.sid)]);
    return ended;
  }

  const store = {
    get: async (cookie: string) => (await find(cookie))?.sess,

    async set(cookie: string, sess: { userId: string }, maxAge: number, { ctx }: { ctx?: object }) {
      const sid = sidOf(cookie);
      const expire = Date.now() + maxAge;
      // Only signing in inserts. Otherwise a request in flight could bring a signed-out cookie back to life.
      if (ctx && signingIn.delete(ctx)) {
        const userAgent = (ctx as Koa.Context).get('User-Agent').slice(0, USER_AGENT_KEPT);
        await insertSession(database.pool, sid, sess.userId, sess, new Date(expire), userAgent);
      } else await database.em().nativeUpdate(SessionEntity, { sid }, { sess, expire });
    },

    async destroy(cookie: string, { ctx }: { ctx?: object }) {
      // Signing in again ends the last session too, and revokes nothing.
      await end({ sid: sidOf(cookie), revoked: !(ctx && signingIn.has(ctx)) });
    },
  };

  return {
    middleware: (app: Koa): Koa.Middleware =>
      createSession({ key: cookieName, maxAge: MAX_AGE, renew: true, sameSite: 'lax', store }, app),

    async signIn(ctx: object, userId: string) {
      const { session } = ctx as WithSession;
      if (!session) throw new Error('The session middleware has not run.');
      session.userId = userId;
      signingIn.add(ctx);
      await session.regenerate();
    },

    signOut(ctx: object) {
      (ctx as WithSession).session = null;
    },
    /** Signs a user out everywhere, and closes those sockets. */
    async endAll(userId: string) {
      notices.send((await revokeSessions(database.pool, userId, '')).map(sessionTopic));
    },
    /** Signs a user out everywhere but on the device that asks. */
    async endOthers(ctx: Koa.Context, userId: string) {
      const sids = await revokeSessions(database.pool, userId, sessionId(ctx));
      notices.send(sids.map(sessionTopic));
      revocations.add(
        ctx.cookies,
        sids.map((loginId) => ({ userId, loginId })),
      );
    },
    /** Signs out one device, and says whether it was signed in as this user. */
    async end(ctx: Koa.Context, userId: string, sid: string) {
      const ended = await end({ userId, sid, revoked: true });
      if (ended) revocations.add(ctx.cookies, [{ userId, loginId: sid }]);
      return ended;
    },
    /** Revokes the logins that this browser once signed out, which a restored database has forgotten. */
    async repeatRevocations(cookies: Koa.Context['cookies']) {
      const revoked = revocations.read(cookies);
      if (revoked.length) notices.send((await revokeAgain(database.pool, revoked)).map(sessionTopic));
    },
    /** Whether or not that session has ended. */
    loginIdIn(cookies: Koa.Context['cookies']) {
      const cookie = cookies.get(cookieName, { signed: true });
      return cookie ? sidOf(cookie) : null;
    },

    async fromCookies(cookies: Koa.Context['cookies']): Promise<SignedIn | null> {
      const cookie = cookies.get(cookieName, { signed: true });
      const session = cookie ? await find(cookie) : null;
      return session && { sid: session.sid, userId: session.userId };
    },
    /** Of the sessions with an open socket, which counts as being seen. */
    async liveAmong(sids: string[]) {
      const live = await selectLive<Seen>(database.pool, sids);
      await noteSeen(live);
      return new Set(live.map(({ sid }) => sid));
    },
  };
}

export type Sessions = ReturnType<typeof createSessions>;
