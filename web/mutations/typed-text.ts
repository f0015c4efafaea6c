import type { ListChange } from '../../shared/domain/edits/list-change';
import { parseMoney } from '../../shared/values/money/parse-money';
import { isDay } from '../../shared/values/time/day';
import type { TermList } from '../../shared/values/words/term';
import { formatDay, formatMoney } from '../words/formats';
import { locale, t } from '../words/t';
import { termNames } from '../words/terms';

/** What the user typed or chose for a piece of work, by label. Blanks are not shown. */
export type Typed = Record<string, string | number | readonly string[] | false | null | undefined>;

export const linesOf = (typed: Typed = {}) =>
  Object.entries(typed)
    .map(([label, value]) => ({ label, text: [value || []].flat().join(', ').trim() }))
    .filter(({ text }) => text);

export function typedDollars(typed: string | number | null | undefined) {
  if (typed == null) return null;
  const cents = parseMoney(typed);
  return typeof cents === 'number' ? formatMoney(cents) : typed;
}

export const typedPercent = (typed: string | number | null | undefined) =>
  Number.isNaN(Number(typed)) ? typed : Number(typed) > 0 && `${typed}%`;

export const typedDay = (typed: string | null | undefined) =>
  typed && isDay(typed) && Date.parse(typed) ? formatDay(typed) : typed;

export const typedTime = (at: string | number | null | undefined) =>
  at && new Date(at).toLocaleString(locale());

/** The labels of a list, of what was added to it, and of what was taken off it. */
type ListLabels = [whole: string, added: string, removed: string];

/** A list as it was typed, or what an edit added to it and took off it. */
export function typedList(
  [label, added, removed]: ListLabels,
  whole: readonly string[] | null | undefined,
  change?: ListChange,
  list?: TermList,
): Typed {
  const named = (entries?: readonly string[] | null) => (list ? termNames(list, entries) : entries);
  return { [label]: named(whole), [added]: named(change?.add), [removed]: named(change?.remove) };
}

export const typedPaymentMethods = (input: {
  preferredPaymentMethods?: readonly string[] | null;
  lists?: { preferredPaymentMethods?: ListChange };
}) =>
  typedList(
    [t('Payment methods'), t('Payment methods added'), t('Payment methods removed')],
    input.preferredPaymentMethods,
    input.lists?.preferredPaymentMethods,
    'paymentMethod',
  );

export function typedPhotos(
  labels: ListLabels,
  whole: string[] | null | undefined,
  change?: ListChange,
): Typed {
  const lines = Object.entries(typedList(labels, whole, change));
  return Object.fromEntries(lines.map(([name, ids]) => [name, Array.isArray(ids) && ids.length]));
}
