import { cleanValue } from '../input/clean';
import { fold } from '../input/fold';
import { endingsOf, isCountry, wordsOf } from './place-words';

/** Text as words, in the parts that commas, brackets and line breaks cut it into. */
export interface TypedPlace {
  words: string[];
  /** For each word, the number of its part. */
  parts: number[];
}

/** The words from `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

const PART_BREAK = /[,;:|/()[\]·•@]|\s-+\s/;

/** Leaves out the country and a county, which add nothing to a town and its state, and the +4 of a ZIP code. */
export function readTyped(text: string): TypedPlace {
  const parts = fold(cleanValue(text.replace(/[\n\r\t—]/g, ',')))
    .replace(/\b([a-z]{2})(\d{5})/g, '$1 $2')
    .replace(/\b(\d{5})(\s?-\s?| )?\d{4}\b(?! +(?!us|united)\p{L})/gu, '$1')
    .replaceAll('#', ' no ')
    .split(PART_BREAK)
    .map(wordsOf)
    .map((words) => endingsOf(words, 4).find(({ tail }) => isCountry(tail))?.head ?? words)
    .filter((words, at) => at === 0 || !/^\D+ (county|parish)$/.test(words.join(' ')));
  return { words: parts.flat(), parts: parts.flatMap((words, part) => words.map(() => part)) };
}

export const wordsIn = ({ words }: TypedPlace, { from, to }: Span) => words.slice(from, to);

/** True at both ends of the text, too. */
export const breaksAt = ({ parts }: TypedPlace, at: number) => parts[at - 1] !== parts[at];

/** The spans that start at a word and stay within its part, the longest first. */
export function spansFrom(typed: TypedPlace, from: number, longest: number): Span[] {
  const spans = [];
  for (let to = from + 1; to <= Math.min(typed.words.length, from + longest); to++) {
    spans.unshift({ from, to });
    if (breaksAt(typed, to)) break;
  }
  return spans;
}

/** The whole part that a word is in. */
export function partAt({ parts }: TypedPlace, at: number): Span {
  const part = parts[at] ?? -1;
  return { from: parts.indexOf(part), to: parts.lastIndexOf(part) + 1 };
}
