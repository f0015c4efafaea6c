import { namesOf } from '../input/any-language';
import { fold } from '../input/fold';
import { COUNTRY_NAMES, STATE_NAMES } from '../input/vocabulary';
import { REMOTE } from './place';
import { OTHER_SPELLINGS, US_STATES } from './us-states';

/** In every language, each as its words with one space between. */
export const REMOTE_WORDS = namesOf('place', REMOTE).map((name) => wordsOf(name).join(' '));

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

const COUNTRY = new Set(COUNTRY_NAMES.map((name) => wordsOf(name).join('')));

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
    [code, name, ...(OTHER_SPELLINGS[code] ?? []), ...(STATE_NAMES[code] ?? [])].map(
      (spelling) => [wordsOf(spelling).join(''), code] as const,
    ),
  ),
);

export const stateNamed = (words: string[]) =>
  STATE_BY_SPELLING.get(words.join('')) ?? STATE_BY_SPELLING.get(keyOf(words));

export const isCountry = (words: string[]) => COUNTRY.has(words.join(''));

/** Longest tail first. */
export function endingsOf(words: string[], longest: number): { head: string[]; tail: string[] }[] {
  const endings = [];
  for (let cut = Math.max(0, words.length - longest); cut < words.length; cut++) {
    endings.push({ head: words.slice(0, cut), tail: words.slice(cut) });
  }
  return endings;
}

const REGIONS = `england scotland wales uk ontario quebec alberta manitoba saskatchewan britishcolumbia novascotia`;

let abroad: Set<string> | undefined;

/** A country, or a part of one that people write in its place. */
export function isAbroad(words: string[]): boolean {
  if (!abroad) {
    const [names, letters] = [
      new Intl.DisplayNames('en', { type: 'region' }),
      [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ];
    const countries = letters.flatMap((first) =>
      letters.map((second) => wordsOf(names.of(first + second) ?? '').join('')),
    );
    abroad = new Set([...countries.filter((name) => name.length > 2), ...REGIONS.split(' ')]);
  }
  return abroad.has(words.join('')) && !stateNamed(words);
}
