import { randomBytes } from 'node:crypto';
import { signInFirst } from '../../api/route';
import { CalendarKeyEntity } from '../../platform/sessions/entities';
import { tokenDigest } from '../../platform/sessions/token-digest';
import type { Services } from '../../sync/services';

/** It takes the place of the user's last one. The lock makes a sign-out either come first, or find the key and end it. */
export async function makeKey({ database, clock }: Services, sid: string): Promise<string> {
  const key = randomBytes(24).toString('base64url');
  const { rowCount } = await database.pool.query(
    `with login as (select user_id from session where sid = $1 for share)
     insert into calendar_key (digest, user_id, created_at) select $2, user_id, $3 from login
     on conflict (user_id) do update set digest = excluded.digest, created_at = excluded.created_at, read_at = null`,
    [sid, tokenDigest(key), new Date(clock())],
  );
  if (!rowCount) throw signInFirst();
  return key;
}

export const findKey = ({ database }: Services, key: string) =>
  database.em().findOne(CalendarKeyEntity, { digest: tokenDigest(key) });
