import { TOWN_NAMES } from '../input/vocabulary';
import { labelOf, readTable, type PlaceTable, type Town, type Towns } from './place-table';
import { keyOf, wordsOf } from './place-words';

export interface TownIndex extends Towns {
  /** By `keyOf` a name or nickname, largest town first. */
  byName: Map<string, Town[]>;
  /** By a city's or borough's label, those of all the places in it. */
  parts: Map<string, string[]>;
}

const NICKNAMES = {
  'New York, NY': ['NYC', 'New York City', 'NY'],
  'Bronx, NY': ['The Bronx'],
  'Los Angeles, CA': ['LA'],
  'San Francisco, CA': ['SF', 'San Fran'],
  'Washington, DC': ['DC'],
  'Philadelphia, PA': ['Philly'],
  'Las Vegas, NV': ['Vegas'],
  'New Orleans, LA': ['NOLA'],
  'Oklahoma City, OK': ['OKC'],
  'Salt Lake City, UT': ['SLC'],
  'Twentynine Palms, CA': ['29 Palms'],
};

export function indexTowns(table: PlaceTable): TownIndex {
  const { towns, byZip } = readTable(table);
  const byName = new Map<string, Town[]>();

  function add(name: string, town: Town): void {
    const key = keyOf(wordsOf(name));
    const namesakes = byName.get(key);
    if (namesakes) namesakes.splice(namesakes.findLastIndex(({ size }) => size >= town.size) + 1, 0, town);
    else byName.set(key, [town]);
  }

  for (const town of towns) add(town.name, town);
  for (const [label, nicknames] of [...Object.entries(NICKNAMES), ...Object.entries(TOWN_NAMES)]) {
    const town = byName.get(keyOf(wordsOf(label).slice(0, -1)))?.find((each) => labelOf(each) === label);
    if (town) for (const nickname of nicknames) if (nickname !== town.name) add(nickname, town);
  }
  return { towns, byZip, byName, parts: partsByCity(towns) };
}

function partsByCity(towns: Town[]): Map<string, string[]> {
  const parentOf = new Map(
    towns.filter(({ parent }) => parent).map((town) => [labelOf(town), `${town.parent}, ${town.state}`]),
  );
  // Manhattan's addresses and ZIP codes are all named for New York.
  const parts = new Map([['Manhattan, NY', ['New York, NY']]]);
  for (const [part, parent] of parentOf) {
    for (let city: string | undefined = parent; city; city = parentOf.get(city)) {
      parts.set(city, [...(parts.get(city) ?? []), part]);
    }
  }
  return parts;
}

export function townsNamed(index: TownIndex, words: string[]): Town[] {
  // The second key is for single letters that are not compass points, as in "S.F.".
  return index.byName.get(keyOf(words)) ?? index.byName.get(words.join('')) ?? [];
}
