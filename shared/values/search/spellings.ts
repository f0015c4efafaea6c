import { fold } from '../input/fold';
import { NAMES, SEARCH_WORDS } from '../input/vocabulary';
import { searchWords } from './search';

/** A shorter beginning, such as "car" of "carpentry", is more often a word of its own. */
const SHORTEST_BEGINNING = 5;
const SHORTEST_SINGULAR = 4;
const LONGEST_ENDING = 2;

const isFormOf = (typed: string, word: string) =>
  typed === word ||
  (typed.length >= SHORTEST_BEGINNING && word.startsWith(typed)) ||
  (word.length >= SHORTEST_SINGULAR &&
    typed.startsWith(word) &&
    typed.length <= word.length + LONGEST_ENDING);

/** In the text that is searched, each term is a line of its own, and the place is the last. */
const readTerms = () =>
  (['category', 'qualification', 'requirement', 'place'] as const).flatMap((list) =>
    Object.entries(NAMES[list]).map(([label, names]) => ({
      line: `\n${fold(label)}${list === 'place' ? '' : '\n'}`,
      words: searchWords([...names, ...((list === 'category' && SEARCH_WORDS[label]) || [])].join(' ')),
    })),
  );

let known: ReturnType<typeof readTerms> | undefined;

/** A word of a search, and the terms that it names in any language, as `searchable` writes them. */
export function spellingsOf(typed: string): string[] {
  const named = (known ??= readTerms()).filter(
    ({ line, words }) => !line.includes(typed) && words.some((word) => isFormOf(typed, word)),
  );
  return [typed, ...named.map(({ line }) => line)];
}
