import { townMentions, zipMention, type Mention, type ZipMention } from './mentions';
import { milesBetween, type PlaceMatch } from './place';
import { labelOf, type Town } from './place-table';
import { isAbroad, REMOTE_WORDS, stateNamed } from './place-words';
import { townsNamed, type TownIndex } from './town-index';
import { partAt, readTyped, wordsIn, type Span, type TypedPlace } from './typed-place';

const MAX_OPTIONS = 5;

/** High enough that Portland, OR, with nearly seven times the ZIP codes, does not hide Portland, ME. */
const DOMINANCE = 8;

/** A suburb's ZIP code may be named for a city this far away. */
const ZIP_REACH_MILES = 30;

/** A city's furthest neighbourhoods are this many times as far out as most of it. */
const OUTSKIRTS = 1.8;

/** As in "100% remote" and "online (Zoom)". */
const WITH_REMOTE = new Set('100 fully only work job via zoom video call'.split(' '));

const ALSO_REMOTE = /^(from ?home|wfh|remotely)$/;

/** Each is also some hamlet's name, which nobody who types it alone means. */
const EVERYDAY =
  /^(airport|campus|university|college|home|center|downtown|uptown|midtown|beach|city|village|town)$/;

/** Only a city of this size is recognised before words that say nothing of where it is. */
const METROPOLIS = 30;

/** A town is a single point, so its extent is guessed from its size: about 9 miles for Austin. */
const radiusOf = (town: Town) => Math.sqrt(town.size);

export function findPlace(index: TownIndex, text: string): PlaceMatch {
  const typed = readTyped(text);
  const telling = typed.words.filter((word) => !WITH_REMOTE.has(word));
  if (telling.length && telling.every((word) => REMOTE_WORDS.includes(word))) return { kind: 'remote' };

  const said = telling.join(' ');
  if (REMOTE_WORDS.includes(said) || ALSO_REMOTE.test(said)) return { kind: 'remote' };
  if (EVERYDAY.test(typed.words.join(' '))) return { kind: 'unknown' };

  const zip = zipMention(index, typed);
  const mentions = townMentions(index, typed).sort(likeliestFirst);
  const [best] = mentions;
  const confirmed =
    zip &&
    confirmedBy(zip, best?.sure ? mentions.filter(({ sure, to }) => sure && to === best.to) : mentions);
  if (confirmed) return found(index, typed, confirmed.town, [confirmed.mention, zip]);

  const city = !zip && !best?.sure && leadingCity(index, typed, best);
  if (city) return found(index, typed, city, [partAt(typed, 0)]);

  const zipTown = zip?.standsAlone ? zip.town : undefined;
  if (best?.sure || !zip || !zipTown) return best ? chooseAmong(index, typed, best) : { kind: 'unknown' };
  // A town and a ZIP code that disagree are both offered.
  return best ? ambiguous([zipTown, ...best.towns]) : found(index, typed, zipTown, [zip]);
}

/** The city of "Chicago, Lincoln Park", unless what follows is a larger place far from it, a state or abroad. */
function leadingCity(index: TownIndex, typed: TypedPlace, later: Mention | undefined): Town | undefined {
  const first = partAt(typed, 0);
  const [city] = townsNamed(index, wordsIn(typed, first));
  const last = wordsIn(typed, partAt(typed, typed.words.length - 1));
  if (!city || city.size < METROPOLIS || first.to === typed.words.length) return undefined;
  if (stateNamed(last) || isAbroad(last) || last.join('').length <= 3) return undefined;
  const isWithin = (town: Town) => milesBetween(town, city) <= OUTSKIRTS * radiusOf(city);
  return !later || later.towns.some(isWithin) || later.towns.every(({ size }) => size < city.size)
    ? city
    : undefined;
}

/** An address runs from the door to the town, so the last name is the town's. Of two that end together, the longer. */
const likeliestFirst = (a: Mention, b: Mention) =>
  Number(b.sure) - Number(a.sure) || b.to - a.to || a.from - b.from;

/** The ZIP code's own town if it is named, and otherwise one that is named and lies near it. */
function confirmedBy(zip: ZipMention, mentions: Mention[]) {
  const named = mentions.flatMap((mention) => mention.towns.map((town) => ({ mention, town })));
  return (
    named.find(({ town }) => town === zip.town) ??
    named.find(({ town }) => zip.standsAlone && milesBetween(town, zip.town) <= ZIP_REACH_MILES)
  );
}

function chooseAmong(index: TownIndex, typed: TypedPlace, mention: Mention): PlaceMatch {
  const [largest, next] = mention.towns;
  const isClear = largest && (!next || largest.size >= next.size * DOMINANCE);
  return isClear ? found(index, typed, largest, [mention]) : ambiguous(mention.towns);
}

function ambiguous(towns: Town[]): PlaceMatch {
  return { kind: 'ambiguous', options: towns.slice(0, MAX_OPTIONS).map(labelOf) };
}

function found(index: TownIndex, { words }: TypedPlace, town: Town, read: Span[]): PlaceMatch {
  const rest = words.filter((_, at) => !read.some(({ from, to }) => at >= from && at < to));
  const point = { latitude: town.latitude, longitude: town.longitude };
  return {
    kind: 'found',
    label: labelOf(town),
    point,
    reach: OUTSKIRTS * radiusOf(town),
    parts: index.parts.get(labelOf(town)) ?? [],
    ...(rest.length > 0 && { rest }),
  };
}
