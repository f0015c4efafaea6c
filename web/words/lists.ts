import { perLocale } from './per-locale';

const all = perLocale((locale) => new Intl.ListFormat(locale));
const either = perLocale((locale) => new Intl.ListFormat(locale, { type: 'disjunction' }));

/** "a, b, and c" */
export const listOf = (items: string[]) => all().format(items);

/** "a, b, or c" */
export const eitherOf = (items: string[]) => either().format(items);
