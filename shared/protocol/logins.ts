import * as z from 'zod/mini';
import { id, issue, line } from '../values/input/fields';
import { phrase } from '../values/words/phrase';
import { LOGINS_PER_QUESTION } from './constants';

/** Only `expired` leaves a device its data. It also stands for a login that the server does not know. */
const ending = z.enum(['expired', 'signed-out', 'suspended', 'deleted']);

export type Ending = z.infer<typeof ending>;

const login = z.object({ userId: id('userId'), loginId: z.optional(line('loginId', { max: 100 })) });

export type Login = z.infer<typeof login>;

/** Asked without a cookie, which the browser drops long before a lost device may turn up. */
export const endingsRequest = z.object({
  logins: z
    .array(login, { error: issue(phrase('input.not-list', { field: 'logins' })) })
    .check(
      z.maxLength(LOGINS_PER_QUESTION, issue(phrase('sync.too-many-logins', { max: LOGINS_PER_QUESTION }))),
    ),
});

export const endingsAnswer = z.object({ endings: z.array(ending) });
