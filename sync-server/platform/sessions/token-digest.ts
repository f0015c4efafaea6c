import { createHash } from 'node:crypto';

/** What is stored of a random secret. It cannot be guessed, so it needs no salt or slow hash. */
export const tokenDigest = (token: string) => createHash('sha256').update(token).digest('base64url');
