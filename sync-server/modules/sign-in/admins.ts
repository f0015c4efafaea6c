import { nanoid } from 'nanoid';
import type { Aggregate } from '../../../shared/kernel/aggregate';
import type { Code } from '../../../shared/values/words/phrase';
import type { Queryable } from '../../platform/database/transaction';
import type { Services } from '../../sync/services';
import { issueLink } from '../links/links';
import type { Step } from '../people/profile-steps';

/** It has no rows. Whatever depends on how many admins there are takes its lock. */
export const ADMINS: Aggregate = { kind: 'audit', id: '(admins)' };

export async function adminIds(db: Queryable): Promise<string[]> {
  const { rows } = await db.query<{ id: string }>(
    `select id from profile where is_admin and status = 'active'`,
  );
  return rows.map(({ id }) => id);
}

/** The path of a new link that makes the first admin, or null if there is one. */
export async function inviteFirstAdmin(services: Services): Promise<string | null> {
  if ((await adminIds(services.database.pool)).length) return null;
  return (await issueLink(services, 'first-admin', null)).path;
}

/** Made by whoever runs the server, so the audit entry names no admin. */
export function grantingAdmin({ clock }: Services, remark: Code): Step {
  const id = nanoid();
  return {
    writes: [ADMINS, { kind: 'audit', id }],
    // Old logs hold the links of earlier starts, which must not work again if the last admin leaves.
    sql: (db) => db.query(`delete from link where purpose = 'first-admin'`),
    decide(batch, personId) {
      const before = batch.rows.get('profiles', personId);
      if (!before || before.isAdmin) return;
      const now = clock();
      const entry = {
        id,
        adminId: null,
        action: 'grant-admin',
        personId,
        targetId: null,
        note: '',
        remark,
        createdAt: now,
      };
      batch.apply({ changes: { profiles: [{ ...before, isAdmin: true, updatedAt: now }] } });
      batch.apply({ changes: { auditEntries: [entry] } });
    },
  };
}
