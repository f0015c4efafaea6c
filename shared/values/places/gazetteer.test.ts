import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { loadGazetteer } from './load-gazetteer';
import { milesBetween, REMOTE } from './place';
import { labelOf, readTable } from './place-table';
import { QUICK_PICKS } from './quick-picks';
import table from './us-places.json';

const { find, suggest, nearest } = await loadGazetteer();

const AUSTIN = { latitude: 30.27, longitude: -97.74 };
const PORTLAND_MAINE = { latitude: 43.66, longitude: -70.26 };

describe('find', () => {
  it.each([
    ['austin tx', 'Austin, TX'],
    ['Austin, Texas', 'Austin, TX'],
    ['Austin, TX 78701', 'Austin, TX'],
    ['Austin, TX, USA', 'Austin, TX'],
    ['78701-1234', 'Austin, TX'],
    ['TX 78701', 'Austin, TX'],
    ['Austin 55912', 'Austin, MN'],
    ['St. Louis, MO', 'St. Louis, MO'],
    ['saint louis', 'St. Louis, MO'],
    ['Ft Worth', 'Fort Worth, TX'],
    ['Helena MT', 'Helena, MT'],
    ['NYC', 'New York, NY'],
    ['New York', 'New York, NY'],
    ['New York, New York', 'New York, NY'],
    ['Manhattan', 'Manhattan, NY'],
    ['Manhattan, KS', 'Manhattan, KS'],
    ['12 W 34th St, Manhattan, NY 10001', 'Manhattan, NY'],
    ['West New York', 'West New York, NJ'],
    ['LA', 'Los Angeles, CA'],
    ['SF', 'San Francisco, CA'],
    ['S.F.', 'San Francisco, CA'],
    ['Washington DC', 'Washington, DC'],
    ['Washington, D.C.', 'Washington, DC'],
    ['Charleston, West Virginia', 'Charleston, WV'],
    ['Winston-Salem', 'Winston-Salem, NC'],
    ["Coeur d'Alene", "Coeur d'Alene, ID"],
    ['coeur d’alene', "Coeur d'Alene, ID"],
    ['OFallon MO', "O'Fallon, MO"],
    ['McAllen', 'McAllen, TX'],
    ['San José', 'San Jose, CA'],
    ['Nueva York', 'New York, NY'],
    ['Filadelfia, Pensilvania', 'Philadelphia, PA'],
    ['Charlotte, Carolina del Norte', 'Charlotte, NC'],
    ['Las Vegas, Nuevo México', 'Las Vegas, NM'],
    ['Austin, Tejas, EE. UU.', 'Austin, TX'],
    ['02134', 'Allston, MA'],
    ['Austin', 'Austin, TX'],
    ['Chicago', 'Chicago, IL'],
    ['Miami', 'Miami, FL'],
    ['Denver', 'Denver, CO'],
    ['Boston', 'Boston, MA'],
    ...QUICK_PICKS.map((label) => [label, label]),
  ])('reads %s as %s', (text, label) => {
    expect(find(text)).toMatchObject({ kind: 'found', label });
  });

  it('puts a city near its centre', () => {
    const match = find('Austin, TX');
    expect(match.kind === 'found' && milesBetween(match.point, AUSTIN) < 5).toBe(true);
  });

  it.each([
    ['Springfield', ['Springfield, IL', 'Springfield, MA', 'Springfield, MO']],
    ['Portland', ['Portland, OR', 'Portland, ME']],
  ])('asks which %s', (text, largest) => {
    const match = find(text);
    const options = match.kind === 'ambiguous' ? match.options : [];
    expect(options).toHaveLength(5);
    expect(options.slice(0, largest.length)).toEqual(largest);
  });

  it.each([REMOTE, ' ONLINE ', 'anywhere', 'Virtual'])('reads %s as remote', (text) => {
    expect(find(text)).toEqual({ kind: 'remote' });
  });

  it.each([
    '',
    'Texas',
    'TX',
    'Washington',
    'West Virginia',
    'USA',
    'constructor',
    '__proto__',
    'my garage',
    'Chicago, TX',
    'Taco, MA',
    'Suite 10001',
    '00000',
    '7870',
    'APO AE',
    '09074',
  ])('does not know "%s"', (text) => {
    expect(find(text)).toEqual({ kind: 'unknown' });
  });

  it('finds every town by its own label', () => {
    const lost = readTable(table).towns.filter((town) => {
      const match = find(labelOf(town));
      return (
        match.kind !== 'found' ||
        match.label !== labelOf(town) ||
        match.rest ||
        milesBetween(match.point, town) > 0
      );
    });
    expect(lost).toEqual([]);
  }, 30_000);
});

describe('suggest', () => {
  it.each([
    ['aus', null, 'Austin, TX'],
    ['787', null, 'Austin, TX'],
    ['02134', null, 'Allston, MA'],
    ['st lo', null, 'St. Louis, MO'],
    ['sain', null, 'St. Louis, MO'],
    ['ft w', null, 'Fort Worth, TX'],
    ['nyc', null, 'New York, NY'],
    ['portland, mai', null, 'Portland, ME'],
    ['port', null, 'Portland, OR'],
    ['port', PORTLAND_MAINE, 'Portland, ME'],
    ['rem', null, REMOTE],
    ['online', null, REMOTE],
  ])('completes %s near %j with %s first', (text, near, label) => {
    expect(suggest(text, near)[0]).toBe(label);
  });

  it.each([
    ['', 0],
    ['zzzz', 0],
    ['a', 8],
    ['r', 8],
  ])('completes "%s" in %i ways', (text, count) => {
    expect(suggest(text, null)).toHaveLength(count);
  });
});

describe('nearest', () => {
  it.each([
    [30.27, -97.74, 'Austin, TX'],
    [30.51, -97.68, 'Round Rock, TX'],
    [40.71, -74.01, 'New York, NY'],
    [40.65, -73.95, 'Brooklyn, NY'],
    [34.1, -118.33, 'Los Angeles, CA'],
    [37.8, -122.27, 'Oakland, CA'],
    [41.95, -87.66, 'Chicago, IL'],
    [30.31, -104.02, 'Marfa, TX'],
    [34.02, -118.49, 'Santa Monica, CA'],
    [34.073, -118.4, 'Beverly Hills, CA'],
    [42.373, -71.11, 'Cambridge, MA'],
    [41.885, -87.785, 'Oak Park, IL'],
    [40.808, -73.945, 'New York, NY'],
    [40.696, -73.993, 'Brooklyn, NY'],
    [51.5, -0.12, null],
    [NaN, NaN, null],
  ])('places %d, %d in %s', (latitude, longitude, label) => {
    expect(nearest({ latitude, longitude }, label?.slice(-2) ?? 'NY')).toBe(label);
  });
});

it('answers any text with real numbers and labels that it finds again', () => {
  const word = fc.constantFrom(
    'Austin',
    'st',
    'new',
    'york',
    'TX',
    'in',
    '78701',
    'USA',
    ',',
    'remote',
    '\0',
    '\ud83d',
  );
  const anyText = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ maxLength: 4 }),
    fc.array(word, { maxLength: 4 }).map((words) => words.join(' ')),
  );
  let foundCount = 0;
  fc.assert(
    fc.property(anyText, fc.constantFrom(null, AUSTIN), (text, near) => {
      const match = find(text);
      if (match.kind === 'found') {
        foundCount++;
        expect(milesBetween(match.point, AUSTIN)).not.toBeNaN();
        expect(find(match.label)).toEqual({ ...match, rest: undefined });
      }
      for (const label of [...suggest(text, near), ...(match.kind === 'ambiguous' ? match.options : [])]) {
        expect(find(label)).toMatchObject(label === REMOTE ? { kind: 'remote' } : { kind: 'found', label });
      }
    }),
    { seed: 78701, numRuns: 500 },
  );
  expect(foundCount).toBeGreaterThan(0);
}, 30_000);

it('loads again after a failure, and remembers a success', async () => {
  vi.doMock('./us-places.json', () => Promise.reject(new Error('No signal')));
  // A copy that has yet to load. `vi.resetModules` would reach the worker's later files too.
  const { loadGazetteer: load } = await import('./load-gazetteer?unused');
  await expect(load()).rejects.toThrow();

  vi.doUnmock('./us-places.json');
  expect(await load()).toBe(await load());
}, 30_000);
