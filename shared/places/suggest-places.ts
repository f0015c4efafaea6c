import { milesBetween, REMOTE, type Point } from './place';
import { labelOf, type Town } from './place-table';
import { endingsOf, keyOf, REMOTE_WORDS, STATE_BY_SPELLING, wordsOf } from './place-words';
import { townsNamed, type TownIndex } from './town-index';

const MAX_SUGGESTIONS = 8;

/** A town this far away counts for half its size. */
const HALVING_MILES = 25;

export function suggestPlaces(index: TownIndex, text: string, near: Point | null): string[] {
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

  const isRemote = REMOTE_WORDS.some((word) => word.startsWith(typed));
  if (!isRemote) return ranked;
  // "A" and "vir" are more likely the start of Atlanta and Virginia Beach than of a word for remote.
  const leads = REMOTE.toLowerCase().startsWith(typed) || REMOTE_WORDS.includes(typed);
  const others = ranked.slice(0, MAX_SUGGESTIONS - 1);
  return leads ? [REMOTE, ...others] : [...others, REMOTE];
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
