import { STATE_NAMES } from '../input/vocabulary';
import type { Town } from './place-table';
import { isAbroad, stateNamed, wordsOf } from './place-words';
import { hasDigit, NUMBER_WORDS, STREET_WORDS, UNIT_WORDS } from './street-address';
import { townsNamed, type TownIndex } from './town-index';
import { breaksAt, partAt, spansFrom, wordsIn, type Span, type TypedPlace } from './typed-place';

// Where text names a town or a ZIP code. Most names of towns are also names of streets, people or countries, so
// a name counts only if the words around it allow. A miss publishes nothing: the user is asked for the town.

export interface Mention extends Span {
  /** Those that it may mean, the largest first. */
  towns: Town[];
  /** It has a state that cannot be read as anything else. */
  sure: boolean;
}

export interface ZipMention extends Span {
  town: Town;
  /** It is no house or box number, so it needs no town or state to agree with it. */
  standsAlone: boolean;
}

const MAX_NAME_WORDS = 6;
const MAX_STATE_WORDS = 3;

/** A town of this size is recognised beside any words: "Zilker, Austin", but not "Toronto, Ontario". */
export const CITY = 10;

/** With its state, a town of this size is: "Zilker Austin TX", but not "Ceder Hill, NH". */
const LARGE_TOWN = 3;

/** States that are also a court, a quadrant, a way, a floor or an everyday word. */
const DOUBTFUL_STATES = new Set(
  'ct ne wy fl in or me as hi oh ok la de del al mt ill miss mass wash'.split(' '),
);

/** Those that can end a street: "12 Windsor Ct" is not in Windsor, Connecticut. */
const STREET_ENDINGS = new Set(['ct', 'ne', 'wy', 'la', 'al']);

/** These also name a state, but whoever types one as a location means the city. */
const CITY_BEFORE_STATE = new Set(
  [...(STATE_NAMES.NY ?? []), 'la', 'dc'].map((name) => wordsOf(name).join('')),
);

const COMPASS = /^([nsew]|[ns][ew]|(north|south)?(east|west)?)$/;
const PART_OF_TOWN = /^(downtown|uptown|midtown|central|greater|metro|area|near|around|outside|in|of)$/;

const isVague = (word = ' ') => COMPASS.test(word) || PART_OF_TOWN.test(word);
const startsWithDigit = (word = '') => /^\d/.test(word);
const isAddressWord = (word = '') => hasDigit(word) || STREET_WORDS.has(word) || UNIT_WORDS.has(word);

/** Whether a word comes after a house number and before its street has ended, as Dallas does in "12 Old Dallas Rd". */
function isInStreetName(typed: TypedPlace, at: number): boolean {
  const [first = '', ...later] = wordsIn(typed, { from: partAt(typed, at).from, to: at });
  if (!startsWithDigit(first) && !NUMBER_WORDS.has(first)) return false;
  const name = later.slice(later.findIndex((word) => !/^\d+$/.test(word) && !NUMBER_WORDS.has(word)));
  // The "St" of "12 St James" ends nothing.
  return !name.some((word, place) => word === 'broadway' || (place > 0 && isAddressWord(word)));
}

/** Whether a street, a unit or a box ends just before a word. */
function followsAddress(typed: TypedPlace, at: number): boolean {
  if (at === 0 || isInStreetName(typed, at)) return false;
  const before = wordsIn(typed, { from: partAt(typed, at - 1).from, to: at });
  if (isAddressWord(before.findLast((word) => !COMPASS.test(word))) || UNIT_WORDS.has(before.at(-2) ?? ''))
    return true;
  // "812 Congress, Austin" has no word to end its street.
  return breaksAt(typed, at) && isInStreetName(typed, at - 1);
}

/** Whether a ZIP code, a unit or a street starts at a word, or the text ends there. */
function leadsToAddress(typed: TypedPlace, at: number): boolean {
  const word = typed.words[at];
  if (word === undefined || UNIT_WORDS.has(word) || startsWithDigit(word)) return true;
  return breaksAt(typed, at) && STREET_WORDS.has(wordsIn(typed, partAt(typed, at)).at(-1) ?? '');
}

function townsAt(index: TownIndex, typed: TypedPlace, span: Span): Town[] {
  const words = wordsIn(typed, span);
  const last = words.slice(-1);
  // Names are matched without spaces, but "Taco MA" does not mean Tacoma.
  const endsInState = words.length > 1 && stateNamed(last);
  return townsNamed(index, words).filter(({ name }) => !endsInState || wordsOf(name).at(-1) === last[0]);
}

function withState(typed: TypedPlace, name: Span, namesakes: Town[]): Mention[] {
  return spansFrom(typed, name.to, MAX_STATE_WORDS).flatMap((span) => {
    const spelling = wordsIn(typed, span);
    const state = stateNamed(spelling);
    const inState = namesakes.filter((town) => town.state === state);
    // One state can have both a Lakeview and a Lake View.
    const spelt = wordsIn(typed, name).join(' ');
    const town = inState.find((each) => wordsOf(each.name).join(' ') === spelt) ?? inState[0];
    if (!town) return [];

    const ends = breaksAt(typed, span.to) || leadsToAddress(typed, span.to);
    const doubtful = DOUBTFUL_STATES.has(spelling.join(''));
    const sure = !doubtful || (ends && breaksAt(typed, span.from));
    const inStreet = isInStreetName(typed, name.from);
    if (!ends && (doubtful || STREET_WORDS.has(typed.words[span.to] ?? ''))) return [];
    if (!sure && inStreet && STREET_ENDINGS.has(spelling.join(''))) return [];
    const starts =
      breaksAt(typed, name.from) ||
      inStreet ||
      followsAddress(typed, name.from) ||
      isVague(typed.words[name.from - 1]);
    return starts || town.size >= LARGE_TOWN ? [{ from: name.from, to: span.to, towns: [town], sure }] : [];
  });
}

function withoutState(typed: TypedPlace, name: Span, towns: Town[]): Mention[] {
  const words = wordsIn(typed, name);
  const isState = stateNamed(words) !== undefined;
  if (isState && !CITY_BEFORE_STATE.has(words.join(''))) return [];
  const mention = { ...name, towns, sure: false };
  if (words.length === typed.words.length) return [mention];
  if (words.every((word) => isVague(word) || isAddressWord(word))) return [];

  if (name.from > 0 && !followsAddress(typed, name.from) && isAbroad(words)) return [];

  const isCity = (towns[0]?.size ?? 0) >= CITY;
  const before = typed.words[name.from - 1];
  const starts =
    name.from === 0 ||
    followsAddress(typed, name.from) ||
    (isCity && !isInStreetName(typed, name.from) && (isVague(before) || !isState || words.join('') === 'dc'));
  const ends = leadsToAddress(typed, name.to) || (isCity && typed.words.slice(name.to).every(isVague));
  return starts && ends ? [mention] : [];
}

export function townMentions(index: TownIndex, typed: TypedPlace): Mention[] {
  const mentions = typed.words
    .flatMap((_, from) => spansFrom(typed, from, MAX_NAME_WORDS))
    .flatMap((name) => {
      const towns = townsAt(index, typed, name);
      return towns.length ? [...withState(typed, name, towns), ...withoutState(typed, name, towns)] : [];
    });
  // In "12 Elm St Paris OH" the street needs its "St" more than St. Paris does.
  const robsStreet = ({ from, to }: Mention) =>
    typed.words[from] === 'st' &&
    isInStreetName(typed, from) &&
    mentions.some((other) => other.from === from + 1 && other.to === to);
  return mentions.filter((mention) => !robsStreet(mention));
}

/** The last ZIP code, with the state before it if there is one. */
export function zipMention(index: TownIndex, typed: TypedPlace): ZipMention | undefined {
  const { words } = typed;
  return words
    .flatMap((word, at): ZipMention[] => {
      const town = /^\d{5}$/.test(word) ? index.byZip.get(Number(word)) : undefined;
      if (!town) return [];
      const states = [3, 2, 1].flatMap((length) => {
        const state = at >= length && stateNamed(words.slice(at - length, at));
        return state ? [{ state, from: at - length }] : [];
      });
      const own = states.find(({ state }) => state === town.state);
      if (own) return [{ from: own.from, to: at + 1, town, standsAlone: true }];

      const before = breaksAt(typed, at) ? '' : (words[at - 1] ?? '');
      if (
        UNIT_WORDS.has(before) ||
        /^(county|state|farm) r(oa)?d$/.test(words.slice(0, at).slice(-2).join(' '))
      )
        return [];
      const contradicted =
        states.length > 0 && !DOUBTFUL_STATES.has(words[at - 1] ?? '') && !isInStreetName(typed, at);
      const ends =
        at === 0
          ? words.length === 1 || (breaksAt(typed, 1) && startsWithDigit(words[1]))
          : breaksAt(typed, at + 1) || leadsToAddress(typed, at + 1);
      return [{ from: at, to: at + 1, town, standsAlone: ends && !contradicted }];
    })
    .at(-1);
}
