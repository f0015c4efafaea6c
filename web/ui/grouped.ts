import { locale } from '../words/t';

/** "1,200" */
export const grouped = (count: number) => count.toLocaleString(locale());
