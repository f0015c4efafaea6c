import type { FindPlace } from './place';
import { looksLikeStreetAddress, NUMBER_WORDS, POST_BOX, STREET_WORDS, UNIT_WORDS } from './street-address';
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

const DISTANCES = /^(mi(les?)?|min(ute)?s?|blocks?|hours?|km)$/;

/** A door or a box, rather than a part of town such as "West Loop", a unit or a mistyped ZIP code. */
export function namesStreet({ rest }: Remainder): boolean {
  const isHouseNumber = (word: string, at: number) =>
    (/^\d+[a-z]?$/.test(word) || NUMBER_WORDS.has(word)) &&
    !UNIT_WORDS.has(rest[at - 1] ?? '') &&
    !DISTANCES.test(rest[at + 1] ?? 'mi');
  const text = rest.join(' ');
  return POST_BOX.test(text) || (rest.some(isHouseNumber) && looksLikeStreetAddress(text));
}

/** Whether a location and a street address name two different streets. */
export const contradicts = (remainder: Remainder, street: string) =>
  namesStreet(remainder) &&
  !isUnit(street) &&
  !says(street, remainder.rest.join(' ')) &&
  !says(remainder.typed, street);
