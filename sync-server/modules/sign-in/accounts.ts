import { nanoid } from 'nanoid';
import { PERSON_NOT_FOUND } from '../../../shared/domain/people/actor';
import { createProfile } from '../../../shared/domain/people/mutations';
import type { Profile } from '../../../shared/domain/people/profile';
import { SUSPENDED } from '../../../shared/kernel/mutation';
import { orThrow, refusalError } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { ProfileEntity } from '../people/entities';
import { presentSelf } from '../people/present';
import { runSteps, type Step } from '../people/profile-steps';
import { accountsAt } from './accounts-at';
import { refuseIfInvited, unlessEmailTaken } from './email-taken';
import { PasswordEntity } from './entities';
import { settingPassword, verifyPassword } from './passwords';

interface NewAccount {
  email: string;
  password: string;
  firstName: string;
  lastName: string;
}

/** Runs the steps that make an account, and returns its id. */
export async function openAccount(services: Services, steps: (userId: string) => Step[]): Promise<string> {
  const userId = nanoid();
  await unlessEmailTaken(runSteps(services, userId, steps(userId)), 'Log in instead.');
  return userId;
}

export async function createAccount(
  services: Services,
  { password, ...person }: NewAccount,
  ...more: Step[]
): Promise<string> {
  await refuseIfInvited(services, person.email);
  const setting = await settingPassword(password);
  return openAccount(services, (userId) => {
    const creation = orThrow(createProfile.prepare(person, userId));
    return [{ decide: (batch) => batch.run(creation, userId) }, setting, ...more];
  });
}

/** The stored passwords of the accounts that a login may mean, the likeliest first. */
export async function passwordsAt({ database }: Services, login: Parameters<typeof accountsAt>[1]) {
  const ids = await accountsAt(database, login);
  const stored = await database.em().find(PasswordEntity, { userId: { $in: ids } });
  return stored.sort((a, b) => ids.indexOf(a.userId) - ids.indexOf(b.userId));
}

/** The id of the user whose password this is, or null. An unknown address takes as long as a wrong password. */
export async function ownerOf(
  password: string,
  stored: { userId: string; hash: string }[],
): Promise<string | null> {
  if (!stored.length) await verifyPassword(undefined, password);
  for (const { userId, hash } of stored) if (await verifyPassword(hash, password)) return userId;
  return null;
}

function requireActive<Person extends Pick<Profile, 'status'>>(person: Person | null | undefined): Person {
  if (person?.status === 'active') return person;
  throw refusalError(person?.status === 'suspended' ? SUSPENDED : PERSON_NOT_FOUND);
}

export const activeProfile = async ({ database }: Services, id: string): Promise<Profile> =>
  requireActive(await database.em().findOne(ProfileEntity, { id }));

export const whileActive: Step = {
  async sql(db, userId) {
    const { rows } = await db.query<Pick<Profile, 'status'>>('select status from profile where id = $1', [
      userId,
    ]);
    requireActive(rows[0]);
  },
};

export const describeSelf = async ({ reader }: Services, id: string) =>
  presentSelf(await reader.see(id, [{ kind: 'person', id }]));

/** Call it once the user has proved who they are, so that only they learn of a suspension. */
export async function admit(services: Services, ctx: object, userId: string) {
  await activeProfile(services, userId);
  await services.sessions.signIn(ctx, userId);
  return describeSelf(services, userId);
}
