import { locale } from './t';

/** Makes a formatter when it is first used, and again after a change of language. */
export function perLocale<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const made: Record<string, Formatter> = {};
  return () => (made[locale()] ??= make(locale()));
}
