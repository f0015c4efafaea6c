import { eraseProfile } from '../../../shared/domain/accounts/deletion';
import { phrase } from '../../../shared/values/words/phrase';
import { ApiError } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { runSteps, type Step } from '../people/profile-steps';
import { whileActive } from '../sign-in/accounts';
import { adminIds, ADMINS } from '../sign-in/admins';
import { eraseOwnRows } from './own-rows';

const unlessLastAdmin: Step = {
  writes: [ADMINS],
  async sql(db, userId) {
    const admins = await adminIds(db);
    if (admins.length !== 1 || admins[0] !== userId) return;
    const others = await db.query(`select from profile where id <> $1 and status <> 'deleted' limit 1`, [
      userId,
    ]);
    if (others.rowCount) throw new ApiError(409, 'last-admin', phrase('account.last-admin'));
  },
};

/** Erases the person at once, and leaves the clearing up to the subscribers of `account-deleted`. */
export async function deleteAccount(services: Services, userId: string): Promise<void> {
  const { database } = services;
  const erasing: Step = {
    decide(batch) {
      const profile = batch.rows.get('profiles', userId);
      if (profile) batch.apply(eraseProfile(profile, services.clock()));
    },
  };
  await runSteps(services, userId, [
    whileActive,
    unlessLastAdmin,
    ...database.entities.map((entity) => ({ sql: 'table' in entity ? entity.beforeErasure : undefined })),
    { sql: (db) => eraseOwnRows(database, db, userId) },
    erasing,
  ]);
  await services.sessions.endAll(userId);
}
