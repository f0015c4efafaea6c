import { CITY } from './mentions';
import type { Town } from './place-table';
import { endingsOf, keyOf, stateNamed } from './place-words';
import { hasDigit, STREET_WORDS, UNIT_WORDS } from './street-address';
import type { TownIndex } from './town-index';
import { readTyped } from './typed-place';

const MAX_NAME_WORDS = 4;

interface Candidate {
  town: Town;
  slips: number;
}

/** The towns whose names are within a slip or two of the text's. Naming the wrong state counts as a slip. */
export function misspeltTowns(index: TownIndex, text: string): Candidate[] {
  const { words } = readTyped(text);
  while (hasDigit(words.at(-1) ?? '') || UNIT_WORDS.has(words.at(-1) ?? '')) words.pop();
  if (hasDigit(words[0] ?? '') && STREET_WORDS.has(words.at(-1) ?? '')) return [];
  const ending = endingsOf(words, 3).find(({ tail }) => stateNamed(tail));
  const state = ending && stateNamed(ending.tail);
  const name = ending?.head ?? words;

  // The last word may be a misspelt state, or a foreign one.
  const wholeNames = state ? [name] : [name, name.slice(0, -1)];
  const lastWords = endingsOf(name.slice(1), MAX_NAME_WORDS).map(({ tail }) => tail);
  for (const reading of [...wholeNames, ...lastWords]) {
    const isWhole = wholeNames.includes(reading);
    const candidates = spelledLike(index, keyOf(reading))
      .filter(
        ({ town, slips }) => town.state === state || town.size >= CITY || (isWhole && !(state && slips)),
      )
      .map(({ town, slips }) => ({ town, slips: state && town.state !== state ? slips + 1 : slips }));
    if (candidates.length) return candidates;
  }
  return [];
}

function spelledLike(index: TownIndex, key: string): Candidate[] {
  if (key.length < 4) return [];
  const most = key.length < 7 ? 1 : 2;
  const candidates = [];
  for (const [name, namesakes] of index.byName) {
    // Two slips in the first two letters are rare, and looking for them would take most of the time.
    const allowed = name[0] === key[0] || name[1] === key[1] ? most : 1;
    const slips = slipsBetween(key, name, allowed);
    if (slips <= allowed) candidates.push(...namesakes.map((town) => ({ town, slips })));
  }
  return candidates;
}

/** Letters that are wrong, missing, extra or swapped. It stops counting above `most`. */
function slipsBetween(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0 || Math.abs(a.length - b.length) > most) return most + 1;
  let at = 0;
  while (a[at] === b[at]) at++;
  const after = (inA: number, inB: number) => slipsBetween(a.slice(at + inA), b.slice(at + inB), most - 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : most);
}
