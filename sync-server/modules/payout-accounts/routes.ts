import type Stripe from 'stripe';
import * as z from 'zod/mini';
import { payoutAccountAnswer, stripeLinkAnswer } from '../../../shared/domain/payout-accounts/answers';
import { chooseCards, NO_PAYOUT_ACCOUNT } from '../../../shared/domain/payout-accounts/mutations';
import { passwordAgain } from '../../../shared/domain/people/credentials';
import { phrase } from '../../../shared/values/words/phrase';
import { memberRoute, type Call } from '../../api/route';
import { ApiError, found, orThrow } from '../../platform/http/api-error';
import { createThrottle } from '../../platform/http/throttle';
import { originOf } from '../../platform/settings/own-address';
import { requirePassword } from '../sign-in/ask-again';
import { PayoutAccountEntity } from './entities';
import { openAccount } from './open-account';
import { refreshPayoutAccount } from './refresh';

/** Stripe's own limit is shared by everyone here. */
const CALLS = { name: 'stripe-account', attempts: 60, minutes: 15 };

async function withStripe<Result>({ services, userId }: Call, work: (stripe: Stripe) => Promise<Result>) {
  const { stripe, database, log } = services;
  if (!stripe) throw new ApiError(409, 'conflict', phrase('payouts.not-offered'));
  await createThrottle(database.pool, CALLS).take(userId);
  return work(stripe).catch((err: unknown) => {
    if (!(err instanceof stripe.errors.StripeError)) throw err;
    log.error({ type: err.type, code: err.code, reason: err.message }, 'A call to Stripe failed');
    throw new ApiError(424, 'stripe-failed', phrase('payouts.stripe-failed'));
  });
}

const readOwn = async ({ services, userId }: Call) =>
  (await services.database.em().findOne(PayoutAccountEntity, { id: userId })) ?? undefined;

const presentOwn = async (call: Call) => (await readOwn(call)) ?? { state: 'none' as const, optedIn: false };

export const payoutAccountRoutes = [
  memberRoute('GET /api/payout-account', 'Whether you can be paid by card', {
    answer: payoutAccountAnswer,
    handle: presentOwn,
  }),
  memberRoute('PUT /api/payout-account', 'Stop taking cards, or take them again', {
    body: z.object({ optedIn: z.boolean() }),
    answer: payoutAccountAnswer,
    ignoresKey: 'It sets a value, so twice is once.',
    async handle(call) {
      orThrow(await call.services.writer.mutate(call.userId, chooseCards, call.body));
      return presentOwn(call);
    },
  }),
  memberRoute(
    'POST /api/payout-account/onboarding',
    'A link for giving Stripe your details, or correcting them',
    {
      body: z.object({ password: passwordAgain }),
      answer: stripeLinkAnswer,
      ignoresKey: 'Each call gives a new link, which works once.',
      handle: (call) =>
        withStripe(call, async (stripe) => {
          await requirePassword(call, call.body.password);
          const settings = `${originOf(call.ctx, call.services.settings)}/settings`;
          return stripe.accountLinks.create({
            account: await openAccount(call.services, stripe, call.userId),
            type: 'account_onboarding',
            return_url: `${settings}?stripe=back`,
            refresh_url: `${settings}?stripe=expired`,
          });
        }),
    },
  ),
  memberRoute('POST /api/payout-account/refresh', 'Read your account at Stripe again', {
    answer: payoutAccountAnswer,
    ignoresKey: 'It only reads from Stripe.',
    handle: (call) =>
      withStripe(call, async () => {
        await refreshPayoutAccount(call.services, found(await readOwn(call), NO_PAYOUT_ACCOUNT).accountId);
        return presentOwn(call);
      }),
  }),
  memberRoute('POST /api/payout-account/dashboard', 'A link to your Stripe dashboard', {
    body: z.object({ password: passwordAgain }),
    answer: stripeLinkAnswer,
    ignoresKey: 'Each call gives a new link, which works once.',
    handle: (call) =>
      withStripe(call, async (stripe) => {
        // The bank account can be changed there.
        await requirePassword(call, call.body.password);
        const { accountId, state } = found(await readOwn(call), NO_PAYOUT_ACCOUNT);
        if (state === 'onboarding') throw new ApiError(409, 'conflict', phrase('payouts.not-finished'));
        return stripe.accounts.createLoginLink(accountId);
      }),
  }),
];
