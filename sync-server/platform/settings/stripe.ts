import * as z from 'zod';
import type { ProcessingCost } from '../../../shared/values/money/processing-cost';
import { number } from './setting-types';

const webhookSecret = z
  .string()
  .trim()
  .regex(/^whsec_\S+$/, "must be an endpoint's signing secret, which starts with whsec_");

export const stripeSettings = {
  STRIPE_SECRET_KEY: z
    .string()
    .trim()
    .regex(/^[sr]k_(test|live)_\w+$/, 'must be a secret key, which starts with sk_test_ or sk_live_')
    .optional()
    .describe('`sk_test_…` or `sk_live_…`. Without it there are no card payments.'),
  STRIPE_WEBHOOK_SECRET: webhookSecret
    .optional()
    .describe('Needed with the key: the signing secret of the endpoint for your own account’s events'),
  STRIPE_CONNECT_WEBHOOK_SECRET: webhookSecret
    .optional()
    .describe('That of the endpoint for connected accounts’ events'),
  STRIPE_BASE_URL: z
    .string()
    .regex(
      /^http:\/\/(localhost|127\.0\.0\.1):\d+\/?$/,
      'must be a server on this machine, such as http://127.0.0.1:12111',
    )
    .optional()
    .describe('A server on this machine to call instead of Stripe'),
  // The browser gives up on a request after 25.
  STRIPE_TIMEOUT_SECONDS: number(0.1, 20).default(10).describe('How long one call may take'),
  CARD_COST_PERCENT: number(0, 20)
    .multipleOf(0.01, 'can have at most two decimals')
    .default(2.9)
    .describe('The processing cost of each charge, which the operator keeps out of the doer’s share'),
  CARD_COST_CENTS: number(0, 500).int('must be a whole number').default(30).describe('Its fixed part'),
};

export const STRIPE_GROUP = {
  needed: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  optional: ['STRIPE_CONNECT_WEBHOOK_SECRET', 'STRIPE_BASE_URL'],
} as const;

type StripeSettings = z.infer<z.ZodObject<typeof stripeSettings>>;

export const hasStripe = (settings: StripeSettings) => settings.STRIPE_SECRET_KEY !== undefined;

export const processingCostOf = (settings: StripeSettings): ProcessingCost => ({
  percent: settings.CARD_COST_PERCENT,
  cents: settings.CARD_COST_CENTS,
});

export function stripeMode({
  STRIPE_BASE_URL,
  STRIPE_SECRET_KEY = '',
}: StripeSettings): 'live' | 'test' | 'sample' {
  if (STRIPE_BASE_URL) return 'sample';
  return /^.k_live_/.test(STRIPE_SECRET_KEY) ? 'live' : 'test';
}
