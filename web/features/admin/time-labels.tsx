import { momentLabel } from '../../domain/time/date-labels';
import { useNow } from '../../session/session';
import { locale, t } from '../../words/t';

/** A calendar day, which is the same in every zone. */
export const dayLabel = (day: string, format: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }) =>
  new Date(day).toLocaleDateString(locale(), { ...format, timeZone: 'UTC' });

export function waitLabel(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 1) return t('Under 1 min');
  if (minutes < 90) return t('{minutes} min', { minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48
    ? t('{hours, plural, one {# hour} other {# hours}}', { hours })
    : t('{days, plural, one {# day} other {# days}}', { days: Math.round(hours / 24) });
}

export function Moment({ at }: { at: string }) {
  return <time dateTime={at}>{momentLabel(Date.parse(at), useNow())}</time>;
}
