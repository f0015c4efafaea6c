import { fold } from '../input/fold';
import { OTHER_SPELLINGS, US_STATES } from './us-states';

export const REMOTE_WORDS = ['remote', 'online', 'anywhere', 'virtual'];

const ABBREVIATIONS = new Map([
  ['st', 'saint'],
  ['ste', 'sainte'],
  ['ft', 'fort'],
  ['mt', 'mount'],
  ['n', 'north'],
  ['s', 'south'],
  ['e', 'east'],
  ['w', 'west'],
]);

const COUNTRY_NAMES = new Set(['us', 'usa', 'unitedstates', 'unitedstatesofamerica']);

export function wordsOf(text: string): string[] {
  return (
    fold(text)
      .replace(/['‘’ʻ`]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Has no spaces, because people and the post office disagree on "La Grange" and "DeKalb". */
export function keyOf(words: string[]): string {
  let key = '';
  for (const word of words) key += ABBREVIATIONS.get(word) ?? word;
  return key;
}

export const STATE_BY_SPELLING: ReadonlyMap<string, string> = new Map(
  Object.entries(US_STATES).flatMap(([code, name]) =>
    [code, name, ...(OTHER_SPELLINGS[code] ?? [])].map(
      (spelling) => [wordsOf(spelling).join(''), code] as const,
    ),
  ),
);

export const stateNamed = (words: string[]) =>
  STATE_BY_SPELLING.get(words.join('')) ?? STATE_BY_SPELLING.get(keyOf(words));

export const isCountry = (words: string[]) => COUNTRY_NAMES.has(words.join(''));

/** Longest tail first. */
export function endingsOf(words: string[], longest: number): { head: string[]; tail: string[] }[] {
  const endings = [];
  for (let cut = Math.max(0, words.length - longest); cut < words.length; cut++) {
    endings.push({ head: words.slice(0, cut), tail: words.slice(cut) });
  }
  return endings;
}
