import { fold } from './fold';

const MAX_WORDS = 12;

/** A search matches text that contains each of its words, ignoring case and accents. */
export const searchWords = (typed: string): string[] =>
  fold(typed).split(/\s+/).filter(Boolean).slice(0, MAX_WORDS);

export const hasWords = (foldedText: string, words: string[]) =>
  words.every((word) => foldedText.includes(word));

export interface Searchable {
  searchText: string;
  locationText: string;
}

export function searchable(location: string, ...texts: string[]): Searchable {
  return { searchText: fold([...texts, location].join('\n')), locationText: fold(location) };
}

/** Folding costs more than searching, so a row is folded once however many searches pass over it. */
export function remembered<Row extends object>(describe: (row: Row) => Searchable): (row: Row) => Searchable {
  const known = new WeakMap<Row, Searchable>();
  return (row) => {
    const found = known.get(row) ?? describe(row);
    known.set(row, found);
    return found;
  };
}
