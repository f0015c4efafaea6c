import { hash, verify } from '@node-rs/argon2';
import { dictionary } from '@zxcvbn-ts/language-common';

/** Argon2id, which is the library's default, at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

const MOST_COMMON = new Set(dictionary['passwords-common'].slice(0, 1000));

export const isCommonPassword = (password: string) => MOST_COMMON.has(password.toLowerCase());

/** Normalised, since keyboards differ in how they encode an accented letter. */
export const hashPassword = (password: string) => hash(password.normalize('NFKC'), COST);

/** With no stored hash it does the same work, so that timing does not show who has an account. */
export async function verifyPassword(stored: string | undefined, password: string): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
