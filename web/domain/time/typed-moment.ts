import { YEARS } from '../../../shared/values/time/instant';
import { HOUR, MINUTE, type Instant } from '../../../shared/values/time/time';
import { locale, t } from '../../words/t';

/** Stands for February 30, or a date with no time. The browser reports those as empty, which would drop them unseen. */
export const HALF_TYPED = 'half-typed';

/** A moment as a `datetime-local` input holds it, in the device's zone. Empty for none. */
export function typedMoment(at: Instant | string | null | undefined): string {
  if (!at) return '';
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

const asWritten = (typed: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${typed}Z`).toLocaleString(locale(), { timeZone: 'UTC', ...parts });

/** Why what is in the field is no moment in the device's zone. */
export function momentProblem(typed: string): string | undefined {
  if (!typed) return undefined;
  if (typed === HALF_TYPED)
    return t('That date does not exist, or is not complete. Fill in both the date and the time.');
  const year = Number.parseInt(typed, 10);
  if (!(year >= YEARS.first && year <= YEARS.last))
    return t('The year must be from {first} to {last}.', { first: YEARS.first, last: YEARS.last });
  if (typed.startsWith(typedMoment(typed))) return undefined;
  const [time, day] = [asWritten(typed, { timeStyle: 'short' }), asWritten(typed, { dateStyle: 'long' })];
  return t('There is no {time} on {day}, as the clocks go forward that night. Choose another time.', {
    time,
    day,
  });
}

export const momentOf = (typed: string): Instant | null =>
  typed && !momentProblem(typed) ? new Date(typed).getTime() : null;

/** For a mutation, which refuses what is left as text. Null when the field is empty. */
export const momentInput = (typed: string) => momentOf(typed) ?? (typed || null);

/** Says which is meant, of a time that comes twice. */
export function repeatedTimeNote(typed: string): string | undefined {
  const at = momentOf(typed);
  if (at === null || ![HOUR, HOUR / 2].some((shift) => typed.startsWith(typedMoment(at + shift))))
    return undefined;
  const time = asWritten(typed, { timeStyle: 'short' });
  return t('{time} comes twice that night. This is the first, before the clocks go back.', { time });
}

/** Refused work with these moments of its input as the fields hold them, for a form to start from. */
export function withTypedMoments<Entry extends { input: object }>(entry: Entry | undefined, names: string[]) {
  const moments = Object.entries(entry?.input ?? {}).filter(([name]) => names.includes(name));
  const typed = moments.map(([name, at]) => [name, typedMoment(at as Instant | null)] as const);
  return entry && { ...entry, input: { ...entry.input, ...Object.fromEntries(typed) } };
}
