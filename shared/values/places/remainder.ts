import type { FindPlace } from './place';
import { looksLikeStreetAddress, STREET_WORDS, UNIT_WORDS } from './street-address';
import { readTyped } from './typed-place';

/** A location that held more than a place, and the words that were more. */
export interface Remainder {
  typed: string;
  rest: string[];
}

export function remainderOf(typed: string, findPlace: FindPlace): Remainder | null {
  const match = findPlace(typed);
  return match.kind === 'found' && match.rest ? { typed, rest: match.rest } : null;
}

const phraseOf = (text: string) =>
  readTyped(text)
    .words.map((word) => ` ${STREET_WORDS.get(word) ?? word} `)
    .join('');

/** "12 Elm Street, Apt 4" says all that "12 Elm St" does. */
export const says = (text: string, part: string) => phraseOf(text).includes(phraseOf(part));

/** "Apt 4", with no street. */
export function isUnit(text: string): boolean {
  const [first = '', ...later] = readTyped(text).words;
  return UNIT_WORDS.has(first) && later.filter((word) => !UNIT_WORDS.has(word)).length <= 1;
}

/** A street or a box, rather than a part of town, a unit or a mistyped ZIP code. */
export function namesStreet({ rest }: Remainder): boolean {
  const text = rest.join(' ');
  return (
    rest.length > 1 && !isUnit(text) && (looksLikeStreetAddress(text) || STREET_WORDS.has(rest.at(-1) ?? ''))
  );
}

/** Whether a location and a street address name two different streets. */
export const contradicts = (remainder: Remainder, street: string) =>
  namesStreet(remainder) &&
  !isUnit(street) &&
  !says(street, remainder.rest.join(' ')) &&
  !says(remainder.typed, street);
