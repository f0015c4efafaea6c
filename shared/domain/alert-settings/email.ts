import * as z from 'zod/mini';
import { email } from '../../values/input/email';
import { flag, listOf, orElse, Problem, reading, textValue } from '../../values/input/fields';
import { parseInput } from '../../values/input/parse';
import { refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { alertAddressOf, isEmailConfirmed, SUBSCRIPTION_TOPIC, type AlertSettings } from './settings';

export const EMAIL_CARD_ID = 'email-alerts';
export const EMAIL_PREFERENCES_PATH = `/notifications?tab=preferences#${EMAIL_CARD_ID}`;

export type EmailState = 'unconfirmed' | 'confirmed' | 'bounced' | 'unsubscribed';

/** Alerts are mailed only while it is `confirmed`. */
export function emailStateOf(person: AlertSettings & { email: string }): EmailState {
  if (!person.emailAlerts) return 'unsubscribed';
  if (person.bouncedEmail === alertAddressOf(person)) return 'bounced';
  return isEmailConfirmed(person) ? 'confirmed' : 'unconfirmed';
}

const MISSING_INFORMATION = refuse('invalid', phrase('settings.incomplete'));

const topic = reading(textValue(phrase('field.a-topic')), (typed) =>
  typed.trim().toLowerCase() === SUBSCRIPTION_TOPIC
    ? SUBSCRIPTION_TOPIC
    : new Problem(phrase('settings.one-topic', { topic: SUBSCRIPTION_TOPIC })),
);

export const emailSubscriptionInput = z.object({
  email,
  topics: listOf(phrase('field.topics'), topic, 10),
  isActive: orElse(flag('isActive'), true),
});

const isBlank = (value: unknown) =>
  typeof value === 'string' ? !value.trim() : Array.isArray(value) ? !value.length : !value;

export const readSubscription = (typed: Record<string, unknown>) =>
  isBlank(typed.email) || isBlank(typed.topics)
    ? MISSING_INFORMATION
    : parseInput(emailSubscriptionInput, typed);
