import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IS_LONG } from '../../../tests/support/long-tests';
import { isRefused } from '../refusals/refusal';
import { loadGazetteer } from './load-gazetteer';
import { locate } from './locate';
import { milesBetween, withoutGazetteer } from './place';
import { labelOf } from './place-table';

const { find, guess, suggest, towns } = await loadGazetteer();

const each = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([label, texts]) => texts.map((text) => [text, label]));

describe('only the town is public', () => {
  it.each(
    each({
      'Austin, TX': [
        '11410 Elm Terrace, Austin, TX',
        '812 Oak Lane, Austin',
        '812 oak lane austin',
        '812 Congress Austin TX',
        '812 Congress, Austin',
        '12 Elm St, 78701',
        '12 Elm St 78701-1234',
        '12 Elm St, 78701, Apt 4',
        '12 Elm St, Austin TX, Apt 4',
        '12 Elm St Austin TX Apt 4',
        '12 Elm St Apt B Austin',
        '12 Elm St #4B, Austin',
        '12 Elm St, Austin #4',
        'Apt 4, 12 Elm St, Austin, Texas 78701, United States',
        '12 Elm St\nAustin, TX 787011234',
        '12 Elm St.,Austin,TX78701',
        '12 Elm St, Austin, Travis County, Texas, 78701, USA',
        '12 Elm St, Austn, TX 78701',
        '12 Elm St, Austin, TX 10001',
        '１２ Elm St, Aus\u200btin, Tex.',
        'PO Box 5, Austin',
        'P.O. Box 10001 Austin',
        'PO Box 5, 78701',
        'Twelve Elm Street, Austin',
        'one hundred congress ave austin tx',
        'Austin, 9 Oak Lane',
        'Austin - Elm Street',
        'Austin TX (12 Elm St)',
        'Austin, TX, 12 Windsor Ct',
        '78701, 12 Elm St',
        '12 Windsor Ct, Austin',
        'Windsor Ct, Austin',
        '12 Windsor Ct 78701',
        '500 San Antonio St, Austin',
        '10001 Dallas Dr Austin TX',
        '1200 Highway 71 Austin',
        '6th and Congress, Austin',
        'Austin TX near the old mill',
        'Downtown Austin',
        'Downtown Austin, TX',
        'Hyde Park, Austin, TX',
        'Zilker, Austin',
        'Austin area',
        'east austin texas 78702',
      ],
      'Astoria, NY': ['37-12 Broadway, Astoria, NY', '37-12 broadway astoria ny 11103'],
      'New York, NY': [
        '350 5th Ave, New York',
        '350 5th Ave, NY, NY',
        '1 Broadway NYC',
        'SoHo, New York, N.Y.',
      ],
      'Brooklyn, NY': ['Park Slope, Brooklyn', '12 New York Ave, Brooklyn'],
      'Washington, DC': ['1600 Pennsylvania Ave NW, Washington, DC 20500', '1600 Pennsylvania Ave NW DC'],
      'St. Louis, MO': ['12 Elm St St Louis MO', '12 Elm St, St. Louis'],
      'Chicago, IL': ['12 Oak Ave N Chicago IL 60614', '233 S Wacker Dr Fl 2 Chicago Ill.'],
      'Louisville, OH': ['12 Elm St Louisville OH'],
      'Hartford, CT': ['12 Elm Ct, Hartford, CT', '12 elm ct hartford ct'],
      'Portland, OR': ['12 SE Salem St Portland OR', '12 Elm St, Portland 97201'],
      'Indianapolis, IN': ['12 Main Indianapolis IN'],
      'Lakeway, TX': ['12 Elm St, Lakeway, TX 78734', '12 Elm St, Lakeway'],
      'San Juan, PR': ['Calle Luna 12, San Juan, PR 00901'],
      'Los Angeles, CA': ['12 Sunset Blvd, LA', 'Downtown LA'],
      'Waukesha, WI': ['N12W345 Elm Rd Waukesha Wis.'],
    }),
  )('%j is %s', (text, location) => {
    expect(locate(text, find)).toEqual(locate(location, find));
    expect(find(text)).toMatchObject({ label: location, rest: expect.any(Array) });
  });

  it.each([
    '12 Elm St',
    '11410 Elm Terrace',
    '11410, Elm Terrace',
    '12 Windsor Ct',
    '500 Old Madison Ct',
    '100 W Houston',
    '12 St Paul',
    '12 Main St West',
    '12 Oak Lane',
    '12 Elm St, Texas',
    '12 Elm St, Austn, TX',
    '12 Elm St, Nowhere, TX 10001',
    '12 King St, Toronto, ON M5V 2T6',
    '12 King St, Toronto, Ontario',
    '10 Downing St, London, England',
    'Calle Mayor 5, 28013 Madrid, Spain',
    '12 Elm St Albanny, New York',
    'Suite 10001',
    'PO Box 78701',
    'County Road 12345',
    'P.O. Box five',
    'Post Office Box A',
    'Twelve Elm Street',
    'Apartment four',
    '١٢ Elm',
    '30.2672, -97.7431',
    '512-555-0142',
    '00000',
  ])('%j is refused, and the town is asked for', (text) => {
    expect(locate(text, find)).toMatchObject({
      refusal: { code: 'invalid', fields: { location: { code: 'place.needs-town' } } },
    });
  });

  it.each(['12 Elm St, Springfield', '12 Elm St, Austin 10001'])('%j asks which town', (text) => {
    expect(locate(text, find)).toMatchObject({ refusal: { message: { code: 'place.ambiguous' } } });
  });

  it('finds any town after any street, with or without commas', () => {
    const town = fc.nat(towns.length - 1).map((at) => towns[at]);
    const kind = fc.constantFrom('St', 'Avenue', 'Ct', 'Rd NE', 'Way, Apt 4', 'Dr #2B');
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 99_999 }), town, kind, town, (house, namesake, kind, home) => {
        const text = `${house} ${namesake.name} ${kind}, ${labelOf(home)}`;
        expect(locate(text, find)).toMatchObject({ location: labelOf(home) });
        const runOn = locate(text.replaceAll(',', '').toLowerCase(), find);
        expect(isRefused(runOn) || runOn.latitude !== null).toBe(true);
      }),
      { seed: 11410, numRuns: IS_LONG ? 2000 : 400 },
    );
  });

  it('leaves the verdict to the server when there is no gazetteer', () => {
    expect(isRefused(locate('12 Elm St, Austin', withoutGazetteer))).toBe(false);
  });
});

it.each([
  ['Queens, NY', 'Queens, NY', 40.68, -73.84],
  ['queens', 'Queens, NY', 40.68, -73.84],
  ['The Bronx', 'Bronx, NY', 40.85, -73.87],
  ['Harlem, NY', 'Harlem, NY', 40.81, -73.95],
  ['Harlem, New York', 'Harlem, NY', 40.81, -73.95],
  ['Hollywood, CA', 'Hollywood, CA', 34.1, -118.33],
  ['Sandy Springs, Ga.', 'Sandy Springs, GA', 33.92, -84.38],
  ['Boston, Mass.', 'Boston, MA', 42.36, -71.06],
  ['Fresno, Calif.', 'Fresno, CA', 36.75, -119.77],
  ['Albany, N.Y.', 'Albany, NY', 42.65, -73.76],
  ['Charleston, W.Va.', 'Charleston, WV', 38.35, -81.63],
  ['Fargo, N. Dak.', 'Fargo, ND', 46.88, -96.79],
  ['San Juan, PR', 'San Juan, PR', 18.44, -66.08],
  ['00901', 'San Juan, PR', 18.44, -66.08],
  ['mayaguez, puerto rico', 'Mayagüez, PR', 18.2, -67.14],
  ['Dededo, Guam', 'Dededo, GU', 13.52, 144.84],
  ['St. Thomas, USVI', 'St. Thomas, VI', 18.34, -64.93],
  ['Pago Pago, American Samoa', 'Pago Pago, AS', -14.28, -170.7],
  ['96950', 'Saipan, MP', 15.19, 145.75],
  ['29 Palms, CA', 'Twentynine Palms, CA', 34.14, -116.05],
])('%s is %s, with nothing left over', (text, label, latitude, longitude) => {
  const match = find(text);
  expect(match).toEqual({
    kind: 'found',
    label,
    point: expect.anything(),
    reach: expect.any(Number),
    parts: expect.any(Array),
  });
  expect(milesBetween(match.point, { latitude, longitude })).toBeLessThan(8);
});

it.each([
  'Austn, TX',
  'Toronto, ON',
  'Toronto, Ontario',
  'London, England',
  'Tijuana, Mexico',
  'Batton Rouge, LA',
  'Upstate New York',
  'Northern Virginia',
  'Orange County, CA',
  'Bay Area',
  'Downtown',
  'Dallas or nearby',
  'Behind the old mill',
])('%j is kept as typed, and is nowhere', (text) => {
  expect(locate(text, find)).toEqual({ location: text, latitude: null, longitude: null });
});

it.each(['100% remote', 'Remote (US)', 'Online only'])('%j is remote', (text) => {
  expect(locate(text, find)).toMatchObject({ location: 'Remote' });
});

it.each([
  ['Austn, TX', 'Austin, TX'],
  ['Asutin', 'Austin, TX'],
  ['Austin, Texsa', 'Austin, TX'],
  ['pittsburg pa', 'Pittsburgh, PA'],
  ['Albequerque', 'Albuquerque, NM'],
  ['San Fransisco', 'San Francisco, CA'],
  ['Ceder Park, TX', 'Cedar Park, TX'],
  ['Chicago, TX', 'Chicago, IL'],
  ['Toronto, ON', 'Toronto, OH'],
  ['Boston, Mass.', 'Boston, MA'],
])('%j gets the suggestion %s', (text, label) => {
  expect(suggest(text, null)).toContain(label);
});

it('guesses the town of an address, and offers no pick that would replace its street', () => {
  expect(guess('12 Elm St, Austn, TX, Apt 4', null)[0]).toBe('Austin, TX');
  expect(guess('12 Elm St', null)).toEqual([]);
  expect(suggest('12 Elm St, Austn, TX', null)).toEqual([]);
});

it.each([
  ...each({
    'Chicago, IL': ['Chicago, Lincoln Park', 'Chicago - Austin'],
    'Brooklyn, NY': ['Brooklyn, Park Slope'],
    'Seattle, WA': ['Seattle - Ballard'],
    'Boston, MA': ['Boston (Dorchester)'],
    'Los Angeles, CA': ['Los Angeles, Venice', 'Los Angeles, Hollywood'],
    'Phoenix, AZ': ['Phoenix, Glendale'],
    'Austin, TX': ['Austin, Hyde Park', 'Austin, corner of Elm and Oak'],
    Remote: ['Work from home', 'WFH', 'Remoto', 'Online (Zoom)'],
  }),
  ...[
    'San Jose, Costa Rica',
    'Birmingham, England',
    'Kingston, Jamaica',
    'Austin, OK',
    'Airport',
    'Campus',
  ].map((text) => [text, text]),
])('%s is published as %s', (text, label) => {
  expect(locate(text, find)).toMatchObject({ location: label });
});
