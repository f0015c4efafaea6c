import { createHash } from 'node:crypto';
import type Koa from 'koa';
import { createSession } from 'koa-session';
import { DAY } from '../../shared/model/time';
import type { Database } from '../db/database';
import { SessionEntity } from '../db/entities/people';
import type { Installation } from '../db/generated';
import type { Notices } from '../db/notices';

export interface SignedIn {
  sid: string;
  userId: string;
}

export interface Sessions {
  middleware(app: Koa): Koa.Middleware;
  signIn(ctx: object, userId: string): Promise<void>;
  signOut(ctx: object): void;
  /** Signs a user out everywhere, or everywhere else, and closes those sockets. */
  endAll(userId: string, exceptSid?: string): Promise<void>;
  fromCookies(cookies: Koa.Context['cookies']): Promise<SignedIn | null>;
  liveAmong(sids: string[]): Promise<Set<string>>;
}

const MAX_AGE = 90 * DAY;

/** The notice that a session has ended, on which every process closes its sockets. */
export const sessionTopic = (sid: string) => `session:${sid}`;

const sidOf = (cookie: string) => createHash('sha256').update(cookie).digest('base64url');

interface WithSession {
  session: { userId?: string; regenerate(): Promise<void> } | null;
}

export const sessionUserId = (ctx: object) => (ctx as WithSession).session?.userId;

export function createSessions(database: Database, notices: Notices, installation: Installation): Sessions {
  // Two installations on one host share a cookie jar, whatever their ports.
  const cookieName = `nearhand-${installation.id}`;
  const signingIn = new WeakSet<object>();
  const find = (cookie: string) =>
    database.em().findOne(SessionEntity, { sid: sidOf(cookie), expire: { $gt: Date.now() } });

  const store = {
    get: async (cookie: string) => (await find(cookie))?.sess,

    async set(cookie: string, sess: { userId: string }, maxAge: number, { ctx }: { ctx?: object }) {
      const sid = sidOf(cookie);
      const expire = Date.now() + maxAge;
      // Only signing in inserts. Otherwise a request in flight could bring a signed-out cookie back to life.
      if (ctx && signingIn.delete(ctx))
        await database.em().insert(SessionEntity, { sid, userId: sess.userId, sess, expire });
      else await database.em().nativeUpdate(SessionEntity, { sid }, { sess, expire });
    },

    async destroy(cookie: string) {
      const sid = sidOf(cookie);
      if (await database.em().nativeDelete(SessionEntity, { sid })) notices.send([sessionTopic(sid)]);
    },
  };

  return {
    middleware: (app) =>
      createSession({ key: cookieName, maxAge: MAX_AGE, renew: true, sameSite: 'lax', store }, app),

    async signIn(ctx, userId) {
      const { session } = ctx as WithSession;
      if (!session) throw new Error('The session middleware has not run.');
      session.userId = userId;
      signingIn.add(ctx);
      await session.regenerate();
    },

    signOut(ctx) {
      (ctx as WithSession).session = null;
    },

    async endAll(userId, exceptSid = '') {
      const { rows } = await database.pool.query<{ sid: string }>(
        'delete from session where user_id = $1 and sid <> $2 returning sid',
        [userId, exceptSid],
      );
      notices.send(rows.map(({ sid }) => sessionTopic(sid)));
    },

    async fromCookies(cookies) {
      const cookie = cookies.get(cookieName, { signed: true });
      const session = cookie ? await find(cookie) : null;
      return session && { sid: session.sid, userId: session.userId };
    },

    async liveAmong(sids) {
      const live = await database
        .em()
        .find(SessionEntity, { sid: { $in: sids }, expire: { $gt: Date.now() } }, { fields: ['sid'] });
      return new Set(live.map(({ sid }) => sid));
    },
  };
}
