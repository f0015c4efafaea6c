import * as z from 'zod/mini';
import { choice } from '../input/choice';
import { cleanValue } from '../input/clean';
import { splitKeywords } from '../input/keywords';
import { readNumber } from '../input/number';
import { orElse, Problem, reading } from '../input/reading';
import { flag, listOf, term, textValue } from '../input/text';
import { LIMITS } from '../model/limits';
import { parseMoney } from '../money/money';
import { MAX_MILES } from '../places/place-filter';
import { CATEGORIES } from '../tasks/categories';
import { CHANNELS, muteKey, TOPICS, type ChannelName, type Topic } from './settings';

const typedNumber = (label: string) =>
  z.nullable(z.union([z.string(), z.number()], { error: `${label} must be a number.` }));

const budgetBound = (label: string) =>
  reading(typedNumber(label), (typed) => (typed === null || !cleanValue(typed) ? null : parseMoney(typed)));

const radius = reading(typedNumber('Radius'), (typed): number | Problem => {
  const miles = readNumber(typed ?? '', /mi(les?)?\.?/i);
  return Number.isInteger(miles) && miles >= 1 && miles <= MAX_MILES
    ? miles
    : new Problem(`The radius must be a whole number of miles, from 1 to ${MAX_MILES}.`);
});

const keywords = z.pipe(
  reading(z.array(textValue('A keyword'), { error: 'Keywords must be a list.' }), (entries) =>
    entries.flatMap(splitKeywords),
  ),
  listOf('Keywords', term('A keyword', { max: LIMITS.name }), LIMITS.keywords),
);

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
  alertKeywords: orElse(keywords, []),
  minBudget: budgetBound('Minimum budget'),
  maxBudget: budgetBound('Maximum budget'),
  notificationRadius: radius,
  mutedAlerts: listOf('Muted alerts', muted, MUTE_KEYS.length),
  emailAlerts: flag('emailAlerts'),
  smsNotifications: flag('smsNotifications'),
};
