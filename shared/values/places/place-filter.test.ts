import { expect, test } from 'vitest';
import { fold } from '../input/fold';
import { loadGazetteer } from './load-gazetteer';
import { locate } from './locate';
import { isInPlace, placeFilter } from './place-filter';

const { find, towns } = await loadGazetteer();

function lists(location, miles, label) {
  const place = locate(label, find);
  expect(place).toMatchObject({ location: label, latitude: expect.any(Number) });
  return isInPlace(placeFilter({ location, miles }, null, find), place, fold(label));
}

const MANHATTAN = ['New York, NY', 'Manhattan, NY', 'Harlem, NY', 'Tribeca, NY'];
const OUTER_BOROUGHS = [
  'Brooklyn, NY',
  'Park Slope, NY',
  'Queens, NY',
  'Astoria, NY',
  'Bronx, NY',
  'Great Kills, NY',
];
const NEIGHBOURS = ['Hoboken, NJ', 'Yonkers, NY', 'Floral Park, NY'];

test.each([
  ...['New York', 'NYC', 'New York, NY'].map((typed) => [
    typed,
    [...MANHATTAN, ...OUTER_BOROUGHS],
    NEIGHBOURS,
  ]),
  ...['Manhattan', 'Manhattan, NY'].map((typed) => [typed, MANHATTAN, [...OUTER_BOROUGHS, ...NEIGHBOURS]]),
  ['Brooklyn', ['Park Slope, NY', 'Bushwick, NY'], ['Astoria, NY', 'New York, NY']],
  ['Queens', ['Astoria, NY', 'Flushing, NY'], ['Bushwick, NY']],
  ['the bronx', ['Mott Haven, NY'], ['Harlem, NY']],
  ['Harlem, NY', ['Harlem, NY'], ['New York, NY', 'Tribeca, NY']],
  ['Manhattan, KS', ['Manhattan, KS'], MANHATTAN],
  ['LA, CA', ['Hollywood, CA', 'Van Nuys, CA', 'Venice, CA'], ['Santa Monica, CA', 'West Hollywood, CA']],
  ['Chicago', ['Logan Square, IL', 'Hyde Park, IL'], ['Evanston, IL', 'Cicero, IL']],
  ['Boston', ['Dorchester, MA', 'Back Bay, MA'], ['Cambridge, MA', 'Chelsea, MA']],
  ['SF', ['Mission District, CA'], ['Daly City, CA']],
  ['Philly', ['Fishtown, PA'], ['Camden, NJ']],
  ['Washington, DC', ['Georgetown, DC'], ['Arlington, VA', 'Georgetown, TX']],
  ['Miami', ['Little Havana, FL', 'Coconut Grove, FL'], ['Coral Gables, FL']],
  ['Honolulu', ['Waikīkī, HI'], ['Kailua, HI']],
  ['Portland', ['Lents, OR', 'Portland, ME'], ['Vancouver, WA']],
])('%s with no distance lists its parts, and not its neighbours', (typed, inside, outside) => {
  expect([...inside, ...outside].filter((label) => lists(typed, null, label))).toEqual(inside);
});

test('with a distance, a part of the city must be within it', () => {
  expect(['Harlem, NY', 'Great Kills, NY'].map((label) => lists('NYC', 10, label))).toEqual([true, false]);
});

test('every part belongs to a place that is found', () => {
  const cities = new Set(
    towns.filter(({ parent }) => parent).map(({ parent, state }) => `${parent}, ${state}`),
  );
  expect([...cities].filter((city) => find(city).label !== city)).toEqual([]);
});
