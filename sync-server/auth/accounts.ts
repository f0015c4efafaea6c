import { nanoid } from 'nanoid';
import pg from 'pg';
import { invalid } from '../../shared/model/refusal';
import { createProfile } from '../../shared/people/mutations';
import { PasswordEntity, ProfileEntity } from '../db/entities/people';
import { ApiError, orThrow, refusalError } from '../http/api-error';
import type { Services } from '../services';
import { hashPassword, isCommonPassword, verifyPassword } from './passwords';

interface NewAccount {
  email: string;
  password: string;
  firstName: string;
  lastName: string;
}

export async function createAccount(
  { writer }: Services,
  { password, ...person }: NewAccount,
): Promise<string> {
  if (isCommonPassword(password)) {
    throw refusalError(invalid({ password: 'That password is among the most common ones. Choose another.' }));
  }
  const userId = nanoid();
  const hash = await hashPassword(password);
  try {
    orThrow(
      await writer.mutate(userId, createProfile, person, (db) =>
        db.query('insert into password (user_id, hash) values ($1, $2)', [userId, hash]),
      ),
    );
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.constraint === 'profile_email_unique')) throw error;
    const message = 'An account with this email already exists. Log in instead.';
    throw new ApiError(409, 'conflict', message, { fields: { email: message } });
  }
  return userId;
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
