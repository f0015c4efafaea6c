import { say } from '../../shared/words/say';
import { IN_ENGLISH } from '../../sync-server/platform/words/readers';
import type { TestServer } from './test-server';

/** How a user's deliveries have gone, with their reasons in English. */
export async function deliveriesTo(server: TestServer, userId: string, what = '%') {
  const rows = await server.sql(
    'select status, attempts, cause from delivery where user_id = $1 and what like $2',
    [userId, what],
  );
  return rows.map(({ cause, ...row }) => ({ ...row, reason: cause ? say(cause, IN_ENGLISH) : '' }));
}
