import { Router, type RouterContext } from '@koa/router';
import * as z from 'zod/mini';
import type { OidcProblem } from '../../../shared/domain/accounts/oidc';
import { orElse } from '../../../shared/values/input/reading';
import { flag, line } from '../../../shared/values/input/text';
import { MINUTE, type Instant } from '../../../shared/values/time/time';
import { ApiError, readInput } from '../../platform/http/api-error';
import { originOf } from '../../platform/http/origin';
import { signInFirst } from '../../api/access';
import { sessionUserId } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import { admit } from './accounts';
import { accountFor, connect, OidcRefusal } from './oidc-links';
import { openProvider, type Checks } from './oidc-provider';

const CALLBACK = '/api/auth/oidc/callback';
const ATTEMPT_LASTS = 30 * MINUTE;

export const startInput = z.object({
  next: orElse(line('next', { max: 1000, optional: true }), ''),
  connect: orElse(flag('connect'), false),
});

/** Kept in a signed cookie, so that any process can finish what another began. */
interface Attempt extends Checks {
  next: string;
  /** The signed-in user who is adding this way in. */
  connectTo?: string;
  expiresAt: Instant;
}

export function oidcRoutes(services: Services) {
  const { settings, installation, clock, log } = services;
  const router = new Router();
  const provider = openProvider(settings);
  if (!provider) return router;

  const cookieName = `nearhand-${installation.id}-oidc`;
  const cookie = { signed: true, sameSite: 'lax', path: CALLBACK } as const;
  const callbackFor = (ctx: RouterContext) => originOf(ctx, settings) + CALLBACK;
  const warn = (error: unknown) => {
    // The library's errors carry the provider's whole answer, with its tokens.
    const { message, error: code } = error as Error & { error?: string };
    log.warn({ reason: message, code }, 'Single sign-on failed');
  };

  function takeAttempt(ctx: RouterContext): Attempt | undefined {
    const value = ctx.cookies.get(cookieName, cookie);
    const attempt = value ? (JSON.parse(Buffer.from(value, 'base64url').toString()) as Attempt) : undefined;
    if (!attempt || attempt.state !== ctx.query.state) return undefined;
    ctx.cookies.set(cookieName, null, cookie);
    return attempt;
  }

  const finish = async (ctx: RouterContext, attempt: Attempt | undefined): Promise<OidcProblem | null> => {
    if (!attempt || attempt.expiresAt < clock()) return 'expired';
    if (attempt.connectTo && attempt.connectTo !== sessionUserId(ctx)) return 'expired';
    if (ctx.query.error === 'access_denied') return 'declined';
    try {
      const vouched = await provider.finish(new URL(callbackFor(ctx) + ctx.search), attempt);
      if (attempt.connectTo) await connect(services, attempt.connectTo, vouched);
      else await admit(services, ctx, await accountFor(services, vouched));
      return null;
    } catch (error) {
      if (error instanceof OidcRefusal) return error.problem;
      if (error instanceof ApiError && error.status === 403) return 'suspended';
      warn(error);
      return 'failed';
    }
  };

  // A POST, so that no other site can start connecting an identity of its choice.
  router.post('/api/auth/oidc/start', async (ctx) => {
    const input = readInput(startInput, ctx.request.body);
    const connectTo = input.connect ? sessionUserId(ctx) : undefined;
    if (input.connect && !connectTo) throw signInFirst();
    const { url, checks } = await provider.begin(callbackFor(ctx)).catch((error: unknown) => {
      warn(error);
      throw new ApiError(
        503,
        'provider-unreachable',
        `Cannot reach ${settings.OIDC_NAME} just now. Try again later.`,
      );
    });
    const attempt: Attempt = { ...checks, next: input.next, connectTo, expiresAt: clock() + ATTEMPT_LASTS };
    const value = Buffer.from(JSON.stringify(attempt)).toString('base64url');
    ctx.cookies.set(cookieName, value, cookie);
    ctx.body = { url };
  });

  // It lands on one of two fixed pages. The login page judges `next`, and goes there.
  router.get(CALLBACK, async (ctx) => {
    const attempt = takeAttempt(ctx);
    const problem = await finish(ctx, attempt);
    const outcome = problem ?? (attempt?.connectTo && 'connected');
    const query = new URLSearchParams({
      ...(attempt?.next && { next: attempt.next }),
      ...(outcome && { oidc: outcome }),
    });
    const page = attempt?.connectTo ? '/settings' : '/login';
    ctx.redirect(query.size ? `${page}?${query.toString()}` : page);
  });

  return router;
}
