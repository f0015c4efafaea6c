import { fold } from '../input/fold';
import { US_STATES } from './us-states';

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
  Object.entries(US_STATES).flatMap(([code, name]) => [
    [code.toLowerCase(), code],
    [keyOf(wordsOf(name)), code],
  ]),
);

export function withoutCountry(words: string[]): string[] {
  const ending = endingsOf(words, 4).find(({ tail }) => COUNTRY_NAMES.has(tail.join('')));
  return ending?.head ?? words;
}

export function splitZip(words: string[]): { head: string[]; zip: number | null } {
  for (const { head, tail } of endingsOf(words, 2)) {
    const match = /^(\d{5})( ?\d{4})?$/.exec(tail.join(' '));
    if (match) return { head, zip: Number(match[1]) };
  }
  return { head: words, zip: null };
}

/** There can be two readings: "Key West Virginia" ends in both West Virginia and Virginia. */
export function stateEndings(words: string[]): { head: string[]; state: string }[] {
  return endingsOf(words, 3).flatMap(({ head, tail }) => {
    const state = STATE_BY_SPELLING.get(tail.join('')) ?? STATE_BY_SPELLING.get(keyOf(tail));
    return state === undefined ? [] : [{ head, state }];
  });
}

/** Longest tail first. */
export function endingsOf(words: string[], longest: number): { head: string[]; tail: string[] }[] {
  const endings = [];
  for (let cut = Math.max(0, words.length - longest); cut < words.length; cut++) {
    endings.push({ head: words.slice(0, cut), tail: words.slice(cut) });
  }
  return endings;
}
