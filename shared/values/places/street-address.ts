import { wordsOf } from './place-words';

const setOf = (words: string) => new Set(words.split(/\s+/));

const STREET_KINDS = `street/st avenue/ave/av road/rd boulevard/blvd drive/dr lane/ln way/wy court/ct place/pl
  parkway/pkwy trail/trl circle/cir terrace/ter/terr highway/hwy freeway/fwy expressway/expy loop square/sq
  plaza/plz alley pike turnpike/tpke cove/cv crossing/xing row path broadway`;

/** From each spelling to the full word. */
export const STREET_WORDS: ReadonlyMap<string, string> = new Map(
  STREET_KINDS.split(/\s+/).flatMap((kind) =>
    kind.split('/').map((word, _, [full = word]) => [word, full] as const),
  ),
);

/** The number after one of these is neither a house's nor a ZIP code. */
export const UNIT_WORDS =
  setOf(`apt apartment suite ste unit box pob pmb apartado bldg building floor fl room rm lot
  space spc no number route rte rr fm cr`);

export const NUMBER_WORDS =
  setOf(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand`);

export const POST_BOX = /\b(p ?o ?b(ox)?|post ?(office |al )?box|pmb|apartado)\b/;

export const hasDigit = (text: string) => /\p{N}/u.test(text);

/** Whether text can lead to a door: it has a digit, a post box, or a street or unit with its number in words. */
export function looksLikeStreetAddress(text: string): boolean {
  const words = wordsOf(text);
  const isNumbered = (word: string, at: number) =>
    NUMBER_WORDS.has(word) &&
    (UNIT_WORDS.has(words[at - 1] ?? '') || words.slice(at + 1).some((later) => STREET_WORDS.has(later)));
  return words.some(hasDigit) || POST_BOX.test(words.join(' ')) || words.some(isNumbered);
}
