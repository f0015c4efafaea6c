import { eraseProfile } from '../../../shared/domain/accounts/deletion';
import { DELETED_NAME } from '../../../shared/domain/people/profile';
import { ApiError } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { runSteps, type Step } from '../people/profile-steps';
import { whileActive } from '../sign-in/accounts';
import { adminIds, ADMINS } from '../sign-in/admins';

const unlessLastAdmin: Step = {
  writes: [ADMINS],
  async sql(db, userId) {
    const admins = await adminIds(db);
    if (admins.length !== 1 || admins[0] !== userId) return;
    const others = await db.query(`select from profile where id <> $1 and status <> 'deleted' limit 1`, [
      userId,
    ]);
    if (others.rowCount)
      throw new ApiError(
        409,
        'last-admin',
        'You are the only admin. Make someone else an admin before you delete your account.',
      );
  },
};

const droppingCredentials: Step = {
  async sql(db, userId) {
    for (const table of ['password', 'identity', 'link', 'phone_code'])
      await db.query(`delete from ${table} where user_id = $1`, [userId]);
  },
};

/** This is the last moment at which the name is known. No feed holds a report, so SQL may change one. */
const unnamingReports: Step = {
  sql: (db, userId) =>
    db.query(
      String.raw`update report set
         excerpt = regexp_replace(replace(excerpt, p.email, $2), p.pattern, $2, 'g'),
         details = regexp_replace(replace(details, p.email, $2), p.pattern, $2, 'g')
       from (
         select email, name, '(?<![A-Za-z])' || regexp_replace(name, '([!-/:-@[-^{-~])', '\\\1', 'g') || '(?![A-Za-z])' as pattern
         from (select email, trim(first_name || ' ' || last_name) as name from profile where id = $1) named
       ) p
       where $1 in (subject_id, reporter_id) and p.name <> ''`,
      [userId, DELETED_NAME],
    ),
};

/** Erases the person at once, and in the same transaction queues the job that clears up after them. */
export async function deleteAccount(services: Services, userId: string): Promise<void> {
  const erasing: Step = {
    decide(batch) {
      const profile = batch.rows.get('profiles', userId);
      if (profile) batch.apply(eraseProfile(profile, services.clock()));
    },
  };
  await runSteps(services, userId, [
    whileActive,
    unlessLastAdmin,
    droppingCredentials,
    unnamingReports,
    erasing,
  ]);
  await services.sessions.endAll(userId);
}
