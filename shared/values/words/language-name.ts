const namers: Record<string, Intl.DisplayNames> = {};

/** As it stands alone, with a capital: "Español". */
export function languageName(code: string, locale: string): string {
  const namer = (namers[locale] ??= new Intl.DisplayNames(locale, { type: 'language' }));
  const [first = '', ...rest] = (/^[a-z]{2,3}$/.test(code) && namer.of(code)) || code;
  return first.toLocaleUpperCase(locale) + rest.join('');
}
