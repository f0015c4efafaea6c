import * as z from 'zod/mini';
import { CATEGORIES } from '../../values/categories/categories';
import { cleanValue } from '../../values/input/clean';
import { choice, flag, listOf, orElse, Problem, reading, term, textValue } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { readNumber } from '../../values/input/number';
import { parseMoney } from '../../values/money/parse-money';
import { MAX_MILES } from '../../values/places/place-filter';
import { splitKeywords } from '../../values/search/keywords';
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
