import { Router, type RouterContext } from '@koa/router';
import { sessionUserId } from '../platform/sessions/sessions';
import { ApiError } from '../platform/http/api-error';

export type SignedInContext = RouterContext<{ userId: string }>;

export const signInFirst = () => new ApiError(401, 'signed-out', 'Please log in to continue.');

/** A router whose every route needs a session, and finds its user in `ctx.state.userId`. */
export function signedInRouter(prefix: string) {
  const router = new Router<{ userId: string }>({ prefix, sensitive: true });
  router.use((ctx, next) => {
    const userId = sessionUserId(ctx);
    if (!userId) throw signInFirst();
    ctx.state.userId = userId;
    return next();
  });
  return router;
}
