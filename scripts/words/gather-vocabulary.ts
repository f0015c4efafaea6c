import { englishOf, ENGLISH, type Message } from '../../shared/values/words/message';
import type { TermList } from '../../shared/values/words/term';
import { TERM_NAMES } from '../../shared/words/terms';
import {
  COUNTRY_NAMES,
  OTHER_NAMES,
  SEARCH_WORDS,
  STATE_NAMES,
  TOWN_NAMES,
  WORDS,
} from '../../shared/words/typed';

const mapValues = <From, To>(table: Record<string, From>, convert: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value, key)]));

/** What people may type, in English and in the language of each of these catalogues. */
export function gatherVocabulary(catalogues: Record<string, Record<string, string>>) {
  const wordings = ({ id }: Message) => [
    englishOf(id),
    ...Object.values(catalogues).map((one) => one[id] ?? ''),
  ];
  const listed = (message?: Message) =>
    message ? wordings(message).flatMap((text) => text.split(/[,、،，]/)) : [];
  const once = (texts: string[]) => [...new Set(texts.map((text) => text.trim()).filter(Boolean))];
  return {
    LANGUAGES: [ENGLISH, ...Object.keys(catalogues)],
    NAMES: mapValues(TERM_NAMES, (names, list) =>
      mapValues(names, (name, label) =>
        once([...wordings(name), ...listed(OTHER_NAMES[list as TermList]?.[label])]),
      ),
    ),
    SEARCH_WORDS: mapValues(SEARCH_WORDS, (words) => once(listed(words))),
    STATE_NAMES: mapValues(STATE_NAMES, (names) => once(listed(names))),
    TOWN_NAMES: mapValues(TOWN_NAMES, (names) => once(listed(names))),
    COUNTRY_NAMES: once(listed(COUNTRY_NAMES)),
    WORDS: mapValues(WORDS, (words) => once(listed(words))),
  };
}
