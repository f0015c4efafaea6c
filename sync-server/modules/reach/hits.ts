import type { Cap } from '../../../shared/values/site/caps';
import { HOUR } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import { prepared } from '../../platform/database/transaction';
import type { Services } from '../../sync/services';
import { tellAdmins } from '../people/tell-admins';

/** A condition on `profile`: a cap has stopped them this week, and no admin has decided on them. */
export const AT_A_CAP = `status = 'active' and not limits_lifted and verification_status <> 'approved'
  and id in (select user_id from reach where hit_at > now() - interval '7 days')`;

const noteHit = prepared(`
  insert into reach (user_id, used, invitee_ids, hit_cap, hit_at) values ($1, '{}', '[]', $2, $3)
  on conflict (user_id) do update set hit_cap = $2, hit_at = $3`);

export const noteCapHit = ({ database, clock }: Services, userId: string, cap: Cap) =>
  noteHit(database.pool, userId, cap, new Date(clock()));

const ALERT = { name: 'at-a-limit', everyMs: 4 * HOUR };

export async function alertAdminsOfHits(services: Services): Promise<void> {
  const { rowCount } = await services.database.pool.query(
    `select from profile where ${AT_A_CAP} and id in (select user_id from reach where hit_at > $1) limit 1`,
    [new Date(services.clock() - ALERT.everyMs)],
  );
  if (!rowCount) return;
  await tellAdmins(services, ALERT, {
    news: phrase('alert.at-a-limit'),
    detail: phrase('alert-detail.at-a-limit'),
    path: '/admin?tab=users&show=capped',
  });
}
