import { ApiError } from '../platform/http/api-error';
import { sessionUserId } from '../platform/sessions/sessions';
import { routesFor } from './route';

export const signInFirst = () => new ApiError(401, 'signed-out', 'Please log in to continue.');

export const publicRoute = routesFor({ who: 'anyone', cookie: 'none', admit: () => undefined });

export function memberIdIn(ctx: object): string {
  const userId = sessionUserId(ctx);
  if (!userId) throw signInFirst();
  return userId;
}

export const memberRoute = routesFor({ who: 'a member', cookie: 'required', admit: memberIdIn });
