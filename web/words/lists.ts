import { perLocale } from './per-locale';

const format = perLocale((locale) => new Intl.ListFormat(locale, { type: 'unit' }));

/** "a, b, c" */
export const listOf = (items: string[]) => format().format(items);
