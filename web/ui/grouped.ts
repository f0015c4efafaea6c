import { locale } from '../words/t';

/** "1,200". A page's first use of Intl costs as much as rendering its first screen. */
export const grouped = (count: number) => (count < 1000 ? String(count) : count.toLocaleString(locale()));
