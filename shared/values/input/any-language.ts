import { languageName } from '../words/language-name';
import type { TermList } from '../words/term';
import { fold } from './fold';
import { spellingKey, type Options } from './options';
import { LANGUAGES, NAMES, WORDS } from './vocabulary';

/** What an entry is called in every language, English first. */
export const namesOf = (list: TermList, label: string): string[] =>
  list === 'language'
    ? LANGUAGES.map((language) => languageName(label, language))
    : (Object.hasOwn(NAMES[list], label) && NAMES[list][label]) || [];

/** What REST takes and answers for a code. */
export const englishName = (list: TermList, label: string) => namesOf(list, label)[0] ?? label;

/** The option that was typed, by its label or by its name in any language. */
export function findOption<Label extends string>(from: Options<Label>, typed: string): Label | undefined {
  const found = from.find(typed);
  const { list, labels } = from;
  if (found !== undefined || !list) return found;
  const key = spellingKey(typed);
  return labels.find((label) => namesOf(list, label).some((name) => spellingKey(name) === key));
}

/** For a list that also takes one's own entries: a suggestion's name in another language is that suggestion. */
export const suggestedOrOwn = (from: Options<string>, typed: string) =>
  from.find(typed) ? typed : (findOption(from, typed) ?? typed);

/** A pattern for the words of one meaning in every language, in lower case, with their accents or without. */
export function anyWordFor(meaning: keyof typeof WORDS): string {
  const words = new Set(WORDS[meaning].flatMap((word) => [word.toLowerCase(), fold(word)]));
  const escaped = [...words].map((word) => word.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  return `(?:${escaped.sort((a, b) => b.length - a.length).join('|')})`;
}
