import type { PlaceMatch } from './place';
import { labelOf, type Town } from './place-table';
import {
  endingsOf,
  REMOTE_WORDS,
  splitZip,
  STATE_BY_SPELLING,
  stateEndings,
  withoutCountry,
  wordsOf,
} from './place-words';
import { looksLikeStreetAddress } from './street-address';
import { townsNamed, type TownIndex } from './town-index';

const MAX_OPTIONS = 5;
const MAX_NAME_WORDS = 6;

/** High enough that Portland, OR, with nearly seven times the ZIP codes, does not hide Portland, ME. */
const DOMINANCE = 8;

/** These also name a state, but whoever types one as a location means the city. */
const CITY_BEFORE_STATE = new Set(['newyork', 'la', 'dc']);

export function findPlace(index: TownIndex, text: string): PlaceMatch {
  const typed = withoutCountry(wordsOf(text));
  if (REMOTE_WORDS.includes(typed.join(' '))) return { kind: 'remote' };

  const { head: words, zip } = splitZip(typed);
  const zipTown = zip === null ? undefined : index.byZip.get(zip);
  const readings = stateEndings(words);
  const namesakes = townsNamed(index, words).filter((town) => !swallowsState(town, words));

  const isBareState =
    readings.some(({ head }) => head.length === 0) && !CITY_BEFORE_STATE.has(words.join(''));
  if (!isBareState) {
    for (const { head, state } of readings) {
      const town = townInState(index, head, state);
      if (town) return found(town);
    }
    if (zipTown && (words.length === 0 || namesakes.includes(zipTown))) return found(zipTown);
    const match = chooseAmong(namesakes) ?? findAtEnd(index, readings, text);
    if (match) return match;
  }

  // A ZIP code needs the words to agree, or "Suite 10001" would be in New York.
  const agrees =
    zipTown && (namesakes.includes(zipTown) || readings.some(({ state }) => state === zipTown.state));
  return agrees ? found(zipTown) : { kind: 'unknown' };
}

function townInState(index: TownIndex, words: string[], state: string): Town | undefined {
  const towns = townsNamed(index, words).filter((town) => town.state === state);
  // One state can have both a Lakeview and a Lake View.
  return towns.find(({ name }) => wordsOf(name).join(' ') === words.join(' ')) ?? towns[0];
}

/** Names are matched without spaces, but "Taco, MA" does not mean Tacoma. */
function swallowsState({ name }: Town, words: string[]): boolean {
  const last = words.at(-1) ?? '';
  return words.length > 1 && STATE_BY_SPELLING.has(last) && wordsOf(name).at(-1) !== last;
}

function chooseAmong(namesakes: Town[]): PlaceMatch | null {
  const [largest, next] = namesakes;
  if (!largest) return null;
  if (!next || largest.size >= next.size * DOMINANCE) return found(largest);
  return { kind: 'ambiguous', options: namesakes.slice(0, MAX_OPTIONS).map(labelOf) };
}

function findAtEnd(
  index: TownIndex,
  readings: { head: string[]; state: string }[],
  text: string,
): PlaceMatch | null {
  for (const { head, state } of readings) {
    for (const { tail } of endingsOf(head, MAX_NAME_WORDS)) {
      const town = townInState(index, tail, state);
      // A neighbourhood is kept in the label. A street is not, since the label is public.
      if (town) return found(town, looksLikeStreetAddress(text) ? undefined : text.trim());
    }
  }
  return null;
}

function found(town: Town, label = labelOf(town)): PlaceMatch {
  return { kind: 'found', label, point: { latitude: town.latitude, longitude: town.longitude } };
}
