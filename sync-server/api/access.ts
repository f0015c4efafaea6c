import { ApiError } from '../platform/http/api-error';
import { sessionUserId } from '../platform/sessions/sessions';
import type { Access } from './route';

export const signInFirst = () => new ApiError(401, 'signed-out', 'Please log in to continue.');

export const ANYONE: Access<undefined> = { who: 'anyone', cookie: 'none', admit: () => undefined };

export const MEMBER = {
  who: 'a member',
  cookie: 'required',
  admit(ctx) {
    const userId = sessionUserId(ctx);
    if (!userId) throw signInFirst();
    return userId;
  },
} satisfies Access<string>;
