import * as z from 'zod/mini';
import { choice } from '../input/choice';
import { orElse, Problem, reading } from '../input/reading';
import { flag, line, listOf } from '../input/text';
import { LIMITS } from '../model/limits';
import { parseMoney } from '../money/money';
import { MAX_MILES } from '../places/place-filter';
import { CATEGORIES } from '../tasks/categories';
import { CHANNELS, muteKey, TOPICS, type ChannelName, type Topic } from './settings';

const typedNumber = (label: string) =>
  z.nullable(z.union([z.string(), z.number()], { error: `${label} must be a number.` }));

const budgetBound = (label: string) =>
  reading(typedNumber(label), (typed) =>
    typed === null || !String(typed).trim() ? null : parseMoney(typed),
  );

const radius = reading(typedNumber('Radius'), (typed): number | Problem => {
  const miles = Number(String(typed).replace(/\s*mi(les?)?\.?\s*$/i, ''));
  return Number.isInteger(miles) && miles >= 1 && miles <= MAX_MILES
    ? miles
    : new Problem(`The radius must be a whole number of miles, from 1 to ${MAX_MILES}.`);
});

const MUTE_KEYS = (Object.keys(TOPICS) as Topic[]).flatMap((topic) =>
  (Object.keys(CHANNELS) as ChannelName[]).map((channel) => muteKey(topic, channel)),
);

const muted = z
  .string()
  .check(
    z.refine((key) => MUTE_KEYS.includes(key), 'A muted alert is a topic and a channel, such as bid:sms.'),
  );

/** The part of a profile edit that is about alerts. */
export const alertFields = {
  alertCategories: orElse(listOf('Categories', choice('Category', CATEGORIES), CATEGORIES.labels.length), []),
  alertKeywords: orElse(
    listOf('Keywords', line('A keyword', { max: LIMITS.name, optional: true }), LIMITS.keywords),
    [],
  ),
  minBudget: budgetBound('Minimum budget'),
  maxBudget: budgetBound('Maximum budget'),
  notificationRadius: radius,
  mutedAlerts: listOf('Muted alerts', muted, MUTE_KEYS.length),
  emailAlerts: flag('emailAlerts'),
  smsNotifications: flag('smsNotifications'),
};
