import { hash, verify } from '@node-rs/argon2';
import { dictionary } from '@zxcvbn-ts/language-common';
import { invalid } from '../../shared/model/refusal';
import type { Queryable } from '../db/transaction';
import { refusalError } from '../http/api-error';

/** Argon2id, which is the library's default, at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

const MOST_COMMON = new Set(dictionary['passwords-common'].slice(0, 1000));

/** Normalised, since keyboards differ in how they encode an accented letter. */
const hashPassword = (password: string) => hash(password.normalize('NFKC'), COST);

export async function hashNewPassword(password: string): Promise<string> {
  if (!MOST_COMMON.has(password.toLowerCase())) return hashPassword(password);
  throw refusalError(invalid({ password: 'That password is among the most common ones. Choose another.' }));
}

export async function storePassword(db: Queryable, userId: string, hashed: string): Promise<void> {
  await db.query(
    'insert into password (user_id, hash) values ($1, $2) on conflict (user_id) do update set hash = $2',
    [userId, hashed],
  );
}

/** With no stored hash it does the same work, so that timing does not show who has an account. */
export async function verifyPassword(stored: string | undefined, password: string): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
