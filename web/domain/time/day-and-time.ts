import { perLocale } from '../../words/per-locale';

const formatter = perLocale(
  (name) => new Intl.DateTimeFormat(name, { dateStyle: 'medium', timeStyle: 'short' }),
);

/** "Mar 16, 2027, 2:05 PM" */
export const dayAndTime = (at: number) => formatter().format(at);
