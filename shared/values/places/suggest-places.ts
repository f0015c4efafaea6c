import { findPlace } from './find-place';
import { misspeltTowns } from './misspelt-towns';
import { milesBetween, REMOTE, type Point } from './place';
import { labelOf, type Town } from './place-table';
import { endingsOf, keyOf, REMOTE_WORDS, STATE_BY_SPELLING, wordsOf } from './place-words';
import { looksLikeStreetAddress } from './street-address';
import { townsNamed, type TownIndex } from './town-index';

const MAX_SUGGESTIONS = 8;
const MAX_GUESSES = 3;

/** A town this far away counts for half its size. */
const HALVING_MILES = 25;

/** A town must be this many times larger to make up for one more wrong letter. */
const SLIP_COST = 20;

export function suggestPlaces(index: TownIndex, text: string, near: Point | null): string[] {
  const completed = completions(index, text, near);
  return completed.length ? completed : corrections(index, text, near);
}

export function completions(index: TownIndex, text: string, near: Point | null): string[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];

  const typed = words.join(' ');
  const digits = /^(\d{1,5})( \d{1,4})?$/.exec(typed)?.[1];
  const towns = digits
    ? byZipPrefix(index, digits)
    : [...byNamePrefix(index, words), ...byStatePrefix(index, words)];

  // A name typed in full cannot be narrowed by typing on, so longer names must not crowd it out.
  const complete = new Set(townsNamed(index, words));
  const ranked = [...new Set(towns)]
    .map((town) => ({ town, weight: weightOf(town, near) * (complete.has(town) ? 4 : 1) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ town }) => labelOf(town));

  const isRemote = REMOTE_WORDS.some(
    (word) => word.startsWith(typed) && (!word.includes(' ') || typed.includes(' ')),
  );
  if (!isRemote) return ranked;
  // "A" and "vir" are more likely the start of Atlanta and Virginia Beach than of a word for remote.
  const leads = REMOTE.toLowerCase().startsWith(typed) || REMOTE_WORDS.includes(typed);
  const others = ranked.slice(0, MAX_SUGGESTIONS - 1);
  return leads ? [REMOTE, ...others] : [...others, REMOTE];
}

/** None for a street address, since picking one would replace the street too. */
function corrections(index: TownIndex, text: string, near: Point | null): string[] {
  if (looksLikeStreetAddress(text)) return [];
  const match = findPlace(index, text);
  if (match.kind === 'found') return [match.label];
  return match.kind === 'ambiguous' ? match.options : guessPlaces(index, text, near);
}

export function guessPlaces(index: TownIndex, text: string, near: Point | null): string[] {
  const ranked = misspeltTowns(index, text)
    .map(({ town, slips }) => ({ town, weight: weightOf(town, near) / SLIP_COST ** slips }))
    .sort((a, b) => b.weight - a.weight);
  return [...new Set(ranked.map(({ town }) => labelOf(town)))].slice(0, MAX_GUESSES);
}

function weightOf(town: Town, near: Point | null): number {
  return near ? town.size / (1 + milesBetween(near, town) / HALVING_MILES) : town.size;
}

function byZipPrefix(index: TownIndex, digits: string): Town[] {
  const towns = [];
  const last = Number(digits.padEnd(5, '9'));
  for (let zip = Number(digits.padEnd(5, '0')); zip <= last; zip++) {
    const town = index.byZip.get(zip);
    if (town) towns.push(town);
  }
  return towns;
}

function byNamePrefix(index: TownIndex, words: string[]): Town[] {
  // The last word may be unfinished: "st" begins Stockton as well as standing for Saint.
  const unfinished = keyOf(words.slice(0, -1)) + words.slice(-1).join('');
  const finished = keyOf(words);
  const towns = [];
  for (const [key, namesakes] of index.byName) {
    if (key.startsWith(unfinished) || key.startsWith(finished)) towns.push(...namesakes);
  }
  return towns;
}

function byStatePrefix(index: TownIndex, words: string[]): Town[] {
  return endingsOf(words, 3).flatMap(({ head, tail }) => {
    const typed = tail.join('');
    const states = [...STATE_BY_SPELLING].filter(([spelling]) => spelling.startsWith(typed));
    return townsNamed(index, head).filter((town) => states.some(([, state]) => state === town.state));
  });
}
