import * as z from 'zod/mini';
import { oidcStartAnswer } from '../../../shared/domain/accounts/answers';
import type { OidcProblem } from '../../../shared/domain/accounts/oidc';
import { flag, line, orElse } from '../../../shared/values/input/fields';
import { MINUTE, type Instant } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import { perServer } from '../../api/per-server';
import { REDIRECT } from '../../api/raw-answers';
import { memberIdIn, publicRoute, type Call } from '../../api/route';
import { ApiError, noSuchCall } from '../../platform/http/api-error';
import { sessionUserId } from '../../platform/sessions/sessions';
import { originOf } from '../../platform/settings/own-address';
import { languageToKeep } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { admit } from './accounts';
import { accountFor, connect, OidcRefusal } from './oidc-links';
import { openProvider, type Checks } from './oidc-provider';

const CALLBACK = '/api/auth/oidc/callback';
const ATTEMPT_LASTS = 30 * MINUTE;

const startInput = z.object({
  next: orElse(line('next', { max: 1000, optional: true }), ''),
  connect: orElse(flag('connect'), false),
});

/** Kept in a signed cookie, so that any process can finish what another began. */
interface Attempt extends Checks {
  next: string;
  /** The signed-in user who is adding this way in. */
  connectTo?: string;
  /** For a new account. The provider's redirect would bring the browser's, and not the page's. */
  language?: string;
  expiresAt: Instant;
}

type OidcCall = Call<undefined>;

const COOKIE = { signed: true, sameSite: 'lax', path: CALLBACK } as const;

const cookieName = ({ installation }: Services) => `nearhand-${installation.id}-oidc`;
const callbackFor = ({ ctx, services }: OidcCall) => originOf(ctx, services.settings) + CALLBACK;
const configured = perServer(({ settings }) => openProvider(settings));

function providerFor({ ctx, services }: OidcCall) {
  const provider = configured(services);
  if (!provider) throw noSuchCall(ctx.method);
  return provider;
}

function warn({ log }: Services, error: unknown) {
  // The library's errors carry the provider's whole answer, with its tokens.
  const { message, error: code } = error as Error & { error?: string };
  log.warn({ reason: message, code }, 'Single sign-on failed');
}

function takeAttempt({ ctx, services }: OidcCall): Attempt | undefined {
  const value = ctx.cookies.get(cookieName(services), COOKIE);
  const attempt = value ? (JSON.parse(Buffer.from(value, 'base64url').toString()) as Attempt) : undefined;
  if (!attempt || attempt.state !== ctx.query.state) return undefined;
  ctx.cookies.set(cookieName(services), null, COOKIE);
  return attempt;
}

async function finish(call: OidcCall, attempt: Attempt | undefined): Promise<OidcProblem | null> {
  const [{ ctx, services }, provider] = [call, providerFor(call)];
  if (!attempt || attempt.expiresAt < services.clock()) return 'expired';
  if (attempt.connectTo && attempt.connectTo !== sessionUserId(ctx)) return 'expired';
  if (ctx.query.error === 'access_denied') return 'declined';
  try {
    const vouched = await provider.finish(new URL(callbackFor(call) + ctx.search), attempt);
    if (attempt.connectTo) await connect(services, attempt.connectTo, vouched);
    else await admit(services, ctx, await accountFor(services, vouched, attempt.language));
    return null;
  } catch (error) {
    if (error instanceof OidcRefusal) return error.problem;
    if (error instanceof ApiError && error.status === 403) return 'suspended';
    warn(services, error);
    return 'failed';
  }
}

export const oidcRoutes = [
  // A POST, so that no other site can start connecting an identity of its choice.
  publicRoute('POST /api/auth/oidc/start', 'The address at which single sign-on starts', {
    body: startInput,
    answer: oidcStartAnswer,
    ignoresKey: 'It stores nothing, and an attempt is for one browser.',
    async handle(call) {
      const [{ ctx, services, body }, provider] = [call, providerFor(call)];
      const connectTo = body.connect ? memberIdIn(ctx) : undefined;
      const { url, checks } = await provider.begin(callbackFor(call)).catch((error: unknown) => {
        warn(services, error);
        const message = phrase('oidc.unreachable', { provider: services.settings.OIDC_NAME });
        throw new ApiError(503, 'provider-unreachable', message);
      });
      const attempt: Attempt = {
        ...checks,
        next: body.next,
        connectTo,
        language: languageToKeep(ctx),
        expiresAt: services.clock() + ATTEMPT_LASTS,
      };
      ctx.cookies.set(
        cookieName(services),
        Buffer.from(JSON.stringify(attempt)).toString('base64url'),
        COOKIE,
      );
      return { url };
    },
  }),
  publicRoute(`GET ${CALLBACK}`, 'Where the provider sends the browser back', {
    answer: REDIRECT,
    statuses: [302],
    // It lands on one of two fixed pages. The login page judges `next`, and goes there.
    async handle(call) {
      const attempt = takeAttempt(call);
      const outcome = (await finish(call, attempt)) ?? (attempt?.connectTo && 'connected');
      const query = new URLSearchParams({
        ...(attempt?.next && { next: attempt.next }),
        ...(outcome && { oidc: outcome }),
      });
      const page = attempt?.connectTo ? '/settings' : '/login';
      return query.size ? `${page}?${query.toString()}` : page;
    },
  }),
];
