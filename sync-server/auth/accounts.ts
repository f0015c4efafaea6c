import { nanoid } from 'nanoid';
import pg from 'pg';
import { SUSPENDED } from '../../shared/model/mutation';
import { PERSON_NOT_FOUND } from '../../shared/people/actor';
import { createProfile } from '../../shared/people/mutations';
import type { Profile } from '../../shared/people/profile';
import { PasswordEntity, ProfileEntity } from '../db/entities/people';
import { ApiError, orThrow, refusalError } from '../http/api-error';
import { presentSelf } from '../rest/present-people';
import type { Services } from '../services';
import { settingPassword, verifyPassword } from './passwords';
import { runSteps, type Step } from './steps';

interface NewAccount {
  email: string;
  password: string;
  firstName: string;
  lastName: string;
}

/** Runs the steps that make an account, and returns its id. */
export async function openAccount(services: Services, steps: (userId: string) => Step[]): Promise<string> {
  const userId = nanoid();
  try {
    await runSteps(services, userId, steps(userId));
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.constraint === 'profile_email_unique')) throw error;
    const message = 'An account with this email already exists. Log in instead.';
    throw new ApiError(409, 'conflict', message, { fields: { email: message } });
  }
  return userId;
}

export async function createAccount(
  services: Services,
  { password, ...person }: NewAccount,
  ...more: Step[]
): Promise<string> {
  const setting = await settingPassword(password);
  return openAccount(services, (userId) => {
    const creation = orThrow(createProfile.prepare(person, userId));
    return [{ decide: (batch) => batch.run(creation, userId) }, setting, ...more];
  });
}

/** The id of the user whom these credentials belong to, or null. */
export async function checkCredentials(
  { database }: Services,
  email: string,
  password: string,
): Promise<string | null> {
  const em = database.em();
  const userId = (await em.findOne(ProfileEntity, { email }, { fields: ['id'] }))?.id ?? '';
  const stored = await em.findOne(PasswordEntity, { userId });
  return (await verifyPassword(stored?.hash, password)) ? userId : null;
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
