import { CATEGORIES } from '../values/categories/categories';
import { formatMoney } from '../values/money/money';
import { REMOTE } from '../values/places/place';
import type { Change } from '../values/refusals/change';
import { invalid, type Refusal } from '../values/refusals/refusal';
import { DAY, type Instant } from '../values/time/time';
import { TIMEFRAMES } from '../values/time/timeframes';
import { formatDay, isoDay } from '../values/time/zones';
import { ENGLISH, englishOf, localeOf, type Message } from '../values/words/message';
import { codeOf, phrase, type Code, type Said, type Value } from '../values/words/phrase';
import { termOf, type TermList } from '../values/words/term';
import { FIELD_WORDS } from './refusals/fields';
import { REFUSALS } from './refusals/refusals';

// Release 0.2.0 stored English. These read it back into codes, and leave as it is whatever they do not know.

const LOCALE = localeOf(ENGLISH);
const PLACEHOLDER = /\{(\w+)(?:, number)?\}/;

/** That release spelled these two the British way. */
export const spelledAsStored = (english: string) =>
  english.replaceAll('canceled', 'cancelled').replaceAll('favorite', 'favourite');

function patternsOf(table: Record<string, Message>) {
  const patterns = Object.entries(table).map(([code, { id }]) => {
    const parts = englishOf(id).split(PLACEHOLDER);
    const fixed = parts.filter((_, at) => at % 2 === 0);
    const escaped = fixed.map((part) => spelledAsStored(part).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    return {
      code: code as Code,
      names: parts.filter((_, at) => at % 2),
      pattern: new RegExp(`^${escaped.join('(.+)')}$`, 'is'),
      length: fixed.join('').length,
    };
  });
  // "Deposit must be a whole number." would also fit a looser sentence.
  return patterns.sort((a, b) => b.length - a.length);
}

const LABELS = patternsOf(FIELD_WORDS);
const SENTENCES = patternsOf(REFUSALS).filter(({ code }) => code !== 'titled' && !(code in FIELD_WORDS));

function named(from: typeof CATEGORIES | typeof TIMEFRAMES, text: string): Value {
  const code = from.find(text);
  return code ? termOf(from.list, code) : text;
}

const listed = (list: TermList) => (text: string) => ({
  list: text ? text.split(', ').map((one) => termOf(list, one)) : [],
});

function codedValue(name: string, text: string): Value {
  if (name === 'field') return codedLabel(text);
  if (name === 'category') return named(CATEGORIES, text);
  if (name === 'cause') return codedSentence(text);
  return /^(0|[1-9]\d{0,8}|[1-9]\d{0,2}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : text;
}

function coded(patterns: typeof LABELS, stored: Said): Said {
  if (typeof stored !== 'string') return stored;
  for (const { code, names, pattern } of patterns) {
    const found = pattern.exec(stored);
    if (!found) continue;
    const values = names.map((name, at) => [name, codedValue(name, found[at + 1] ?? '')] as const);
    return phrase(code, values.length ? Object.fromEntries(values) : undefined);
  }
  return stored;
}

export const codedLabel = (stored: Said) => coded(LABELS, stored);

export const codedSentence = (stored: Said) => coded(SENTENCES, stored);

function money(text: string): Value {
  const cents = Math.round(Number(text.replace(/[$,]/g, '')) * 100);
  return formatMoney(cents, LOCALE) === text ? { cents } : text;
}

/** "Mon, Mar 16" has no year, but its weekday tells the years around `storedAt` apart. */
function deadline(text: string, storedAt: Instant): Value {
  const [, asap, shown, date] = /^(ASAP on )?(\w{3}, (\w{3} \d\d?))$/.exec(text) ?? [];
  const day = [0, -365, 365]
    .map((days) => Date.parse(`${date} ${new Date(storedAt + days * DAY).getUTCFullYear()} UTC`))
    .filter((at) => shown && !Number.isNaN(at))
    .map(isoDay)
    .find((one) => formatDay(one, LOCALE, parseInt(one)) === shown);
  if (!day) return named(TIMEFRAMES, text);
  return asap ? phrase('term.asap-on', { day: { day } }) : { day };
}

/** By the code of the term. The other terms hold what their author wrote. */
const READERS: Partial<Record<Code, (text: string, storedAt: Instant) => Value>> = {
  'field.amount': money,
  'field.budget': money,
  'field.site-visit': money,
  'field.deposit': (text) =>
    /^\d+%$/.test(text) ? phrase('term.percent', { percent: parseInt(text) }) : text,
  'field.deadline': deadline,
  'field.category': (text) => named(CATEGORIES, text),
  'field.location': (text) => (text === REMOTE ? termOf('place', text) : text),
  'field.estimated-time': (text) => text && termOf('estimatedTime', text),
  'field.qualifications': listed('qualification'),
  'field.requirements': listed('requirement'),
  'field.payment-methods': listed('paymentMethod'),
};

export function codedChange(stored: Change, storedAt: Instant): Change {
  const label = codedLabel(stored.label);
  const read = READERS[codeOf(label) ?? 'as-written'];
  const valueOf = (value: Value) => (read && typeof value === 'string' ? read(value, storedAt) : value);
  return { label, from: valueOf(stored.from), to: valueOf(stored.to) };
}

export function codedRefusal(stored: Refusal, storedAt: Instant): Refusal {
  const { message, fields, changes } = stored;
  const atFields = Object.entries(fields ?? {}).map(([name, one]) => [name, codedSentence(one)] as const);
  return {
    ...stored,
    ...(fields ? invalid(Object.fromEntries(atFields)).refusal : { message: codedSentence(message) }),
    ...(changes && { changes: changes.map((change) => codedChange(change, storedAt)) }),
  };
}
