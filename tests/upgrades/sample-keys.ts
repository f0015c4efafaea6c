import { createHash, createHmac } from 'node:crypto';
import { ApiClient } from '../support/api-client';
import type { TestServer } from '../support/test-server';

const COOKIE_KEY = 'sample-cookie-key';
const SESSION = 'sample-session';
const NEVER = Date.parse('2999-01-01');

/** Leaves no generated secret in the database, and one session that real time does not end. */
export async function useSampleKeys(server: TestServer, userId: string) {
  await server.sql(`delete from generated where name = 'vapid-keys'`);
  await server.sql(`update generated set value = $1 where name = 'cookie-key'`, [COOKIE_KEY]);
  await server.sql('delete from session where user_id <> $1', [userId]);
  await server.sql('update session set sid = $1, expire = $2, sess = sess || $3', [
    createHash('sha256').update(SESSION).digest('base64url'),
    new Date(NEVER),
    { _expire: NEVER },
  ]);
}

/** Holds that session's cookie, signed as Koa signs one. */
export function signedInClient(url: string, { installationId, userId }) {
  const client = Object.assign(new ApiClient(url), { id: userId });
  const name = `nearhand-${installationId}`;
  const signature = createHmac('sha1', COOKIE_KEY).update(`${name}=${SESSION}`).digest('base64url');
  client['cookies'].set(name, SESSION).set(`${name}.sig`, signature);
  return client;
}
