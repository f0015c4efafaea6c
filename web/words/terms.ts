import { SPOKEN_LANGUAGES } from '../../shared/values/languages/spoken';
import type { TermList } from '../../shared/values/words/term';
import { termName as nameFor } from '../../shared/words/terms';
import { listOf } from './lists';
import { perLocale } from './per-locale';
import { reader } from './t';

/** An entry of a list, in the page's language. Empty for none. */
export const termName = (list: TermList, stored: string | null | undefined) =>
  stored ? nameFor(list, stored, reader()) : '';

export const termNames = (list: TermList, stored: readonly string[] | null | undefined) =>
  (stored ?? []).map((one) => termName(list, one));

/** A list's entries, for a field to choose from. */
export const choicesOf = <Label extends string>({
  list,
  labels,
}: {
  list: TermList;
  labels: readonly Label[];
}) => labels.map((value) => ({ value, label: termName(list, value) }));

const collator = perLocale((locale) => new Intl.Collator(locale));

/** In the reader's alphabetical order. */
export const languageChoices = () =>
  choicesOf(SPOKEN_LANGUAGES).sort((a, b) => collator().compare(a.label, b.label));

export const languageNames = (codes: readonly string[]) =>
  termNames('language', codes).sort((a, b) => collator().compare(a, b));

/** Spanish, unlike English, writes the name of a language in lower case. */
const lowersLanguages = perLocale((locale) =>
  /^\p{Ll}/u.test(new Intl.DisplayNames(locale, { type: 'language' }).of('en') ?? ''),
);

export const listOfLanguages = (codes: readonly string[]) =>
  listOf(
    languageNames(codes).map((name, at) =>
      at && lowersLanguages() ? name.charAt(0).toLowerCase() + name.slice(1) : name,
    ),
  );
