import { ECDH } from 'node:crypto';
import * as z from 'zod/mini';
import { SUBSCRIPTION_TOPIC } from '../../../shared/domain/alert-settings/settings';
import { issue, listOf, Problem, reading, textValue } from '../../../shared/values/input/fields';
import { phrase, type Phrase } from '../../../shared/values/words/phrase';

const MAX_ENDPOINT = 2048;
const AUTH_BYTES = 16;
const UNCOMPRESSED = 4;

const endpoint = reading(textValue('endpoint'), (typed) => {
  const href = URL.canParse(typed) ? new URL(typed).href : '';
  if (!href.startsWith('https://')) return new Problem(phrase('push.not-https'));
  return href.length > MAX_ENDPOINT
    ? new Problem(phrase('input.too-long', { field: 'endpoint', max: MAX_ENDPOINT }))
    : href;
});

function isPublicKey(bytes: Buffer): boolean {
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return bytes[0] === UNCOMPRESSED;
  } catch {
    return false;
  }
}

/** In either alphabet of base64, with or without padding. */
const key = (label: string, unfit: Phrase, fits: (bytes: Buffer) => boolean) =>
  reading(textValue(label), (typed) => {
    const bytes = Buffer.from(typed, 'base64');
    return fits(bytes) ? bytes.toString('base64url') : new Problem(unfit);
  });

const topic = z.string({ error: issue(phrase('input.not-text', { field: phrase('field.a-topic') })) }).check(
  z.trim(),
  z.toLowerCase(),
  z.refine(
    (name) => name === SUBSCRIPTION_TOPIC,
    issue(phrase('settings.one-topic', { topic: SUBSCRIPTION_TOPIC })),
  ),
);

const topics = listOf('topics', topic, 1);

export const subscriptionInput = z.object({
  endpoint,
  p256dh: key('p256dh', phrase('push.bad-key'), isPublicKey),
  auth: key('auth', phrase('push.bad-auth', { bytes: AUTH_BYTES }), (bytes) => bytes.length === AUTH_BYTES),
  topics: z.optional(topics),
});

export type SubscriptionInput = z.infer<typeof subscriptionInput>;

export const whichInput = z.object({ endpoint: z.optional(endpoint) });

export const topicsInput = z.extend(whichInput, { topics });

const fieldsOf = (value: unknown) => (typeof value === 'object' ? { ...value } : {});

/** A browser's subscription has its keys under `keys`, and may itself be sent under `subscription`. */
export function flattened(body: Record<string, unknown>): Record<string, unknown> {
  const outer: Record<string, unknown> = { ...body, ...fieldsOf(body.subscription) };
  return { ...outer, ...fieldsOf(outer.keys) };
}
