import { aboutAccount, type AlertWords } from '../../../shared/domain/alerts/notification';
import { inTransaction } from '../../platform/database/transaction';
import { enqueue } from '../../platform/queue/enqueue';
import type { Services } from '../../sync/services';

const NOTE_ALERT = `
  insert into generated as old (name, value) values ($1, $2)
  on conflict (name) do update set value = $2 where old.value::bigint <= $2::bigint - $3::bigint`;

/** Alerts each admin, unless they have had an alert of this name lately. */
export async function tellAdmins(
  { database, clock }: Services,
  { name, everyMs }: { name: string; everyMs: number },
  words: AlertWords,
): Promise<void> {
  const now = clock();
  await inTransaction(database, async (db) => {
    const admins = await db.query<{ id: string }>(
      `select id from profile where is_admin and status = 'active'`,
    );
    if (!admins.rowCount || !(await db.query(NOTE_ALERT, [name, String(now), everyMs])).rowCount) return;
    const alerts = admins.rows.map(({ id }) => ({
      ...aboutAccount(id, now, words),
      id: `${id}~${name}~${now}`,
    }));
    const item = { type: 'alerts:alerts-raised', event: { type: 'alerts-raised', alerts } };
    await enqueue(db, [item]);
  });
}
