import { nanoid } from 'nanoid';
import { SUBSCRIPTION_TOPIC } from '../../../shared/domain/alert-settings/settings';
import { prepared } from '../../platform/database/transaction';
import type { SignedIn } from '../../platform/sessions/sessions';
import { USER_AGENT_KEPT } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import type { SubscriptionInput } from './inputs';

export const MAX_SUBSCRIPTIONS = 20;

const takeFromOthers = prepared('delete from push_subscription where endpoint = $1 and user_id <> $2');

// The lock makes a sign-out either come first, or find this row and remove it.
const upsert = prepared(`
  insert into push_subscription as old (id, user_id, sid, endpoint, p256dh, auth, topics, user_agent, created_at)
  select $1, user_id, sid, $3, $4, $5, coalesce($6::jsonb, $7::jsonb), $8, $9
  from session where sid = $2 for key share
  on conflict (endpoint) do update set (user_id, sid, p256dh, auth, topics, user_agent) =
    (excluded.user_id, excluded.sid, $4, $5, coalesce($6::jsonb, old.topics), $8)`);

const trim = prepared(`
  delete from push_subscription where id in (
    select id from push_subscription join session using (sid) where session.user_id = $1
    order by endpoint = $2 desc, last_seen_at desc nulls last, created_at desc offset ${MAX_SUBSCRIPTIONS})`);

/** An endpoint is one browser, so it belongs to whoever sent it last. Past the cap, the longest unseen goes. */
export async function saveSubscription(
  { database: { pool }, clock }: Services,
  { sid, userId }: SignedIn,
  { endpoint, p256dh, auth, topics }: SubscriptionInput,
  userAgent: string,
): Promise<void> {
  const chosen = topics ? JSON.stringify(topics) : null;
  const agent = userAgent.slice(0, USER_AGENT_KEPT);
  const all = JSON.stringify([SUBSCRIPTION_TOPIC]);
  await takeFromOthers(pool, endpoint, userId);
  await upsert(pool, nanoid(), sid, endpoint, p256dh, auth, chosen, all, agent, new Date(clock()));
  await trim(pool, userId, endpoint);
}
