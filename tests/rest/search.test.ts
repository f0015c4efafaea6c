import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { browsePeople, PEOPLE_SORTS } from '../../shared/domain/search/people';
import { browse, BUDGET_BUCKETS, SORTS } from '../../shared/domain/search/tasks';
import { pointOf } from '../../shared/values/places/place';
import { placeFilter } from '../../shared/values/places/place-filter';
import { spellingsIn } from '../../shared/values/search/spellings';
import { ApiClient, signUp } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let me, device;

const TASKS = [
  ['Listo 👍🏽 Zoë', 'Austin, TX', '49.99', 'Cleaning'],
  ['100% done?', 'Round Rock, TX', '50', 'Cleaning'],
  ['1000 a_b', 'Dallas, TX', '199.99', 'Handyman'],
  ['axb <b>', 'Harlem, NY', '200', 'Handyman'],
  ['שלום', 'Remote', '500', 'Writing'],
  ["ПРИВЕТ it's", 'Behind the old mill', '500.01', 'Other'],
];

beforeAll(async () => {
  me = await signUp(server.url, 'Me');
  for (const [index, [title, location, budget, category]] of TASKS.entries()) {
    const userType = ['both', 'creator', 'doer'][index % 3];
    const person = await signUp(server.url, title, {
      location,
      languagesSpoken: index < 3 ? ['es', 'en'] : [],
    });
    const task = await person.postTask({ title, location, budget, category, description: 'Details' });
    await person.ok('POST', '/api/service-profile', { services: [{ category, rate: '45' }] });
    await person.ok('PUT', '/api/users/type', { userType });
    if (index % 2) await me.placeBid(task.id);
  }
  await server.jobsDone();
  device = await deviceOf(me);
});

const get = (path, query) =>
  me.ok('GET', `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`);

test.each([
  [{ search: 'zoe' }, [0]],
  [{ search: '👍🏽 LISTO' }, [0]],
  [{ search: '100%' }, [1]],
  [{ search: '?' }, [1]],
  [{ search: 'a_b' }, [2]],
  [{ search: '<b>' }, [3]],
  [{ search: 'שלום' }, [4]],
  [{ search: "привет IT'S" }, [5]],
  [{ search: 'plomería' }, [3, 2]],
  [{ search: 'plomeria dallas' }, [2]],
  [{ search: 'plumbing' }, [3, 2]],
  [{ search: 'Limpieza' }, [1, 0]],
  [{ search: 'redacción remoto' }, [4]],
  [{ search: 'car' }, []],
  [{ category: 'reparaciones' }, [3, 2]],
  [{ location: 'remoto' }, [4]],
  [{ budget: 'under-50' }, [0]],
  [{ budget: '50-200' }, [2, 1]],
  [{ budget: '200-500' }, [4, 3]],
  [{ budget: 'over-500' }, [5]],
  [{ location: 'austin tx' }, [0]],
  [{ location: 'ROCK' }, [1]],
  [{ location: 'new york' }, [3]],
  [{ location: 'NYC' }, [3]],
  [{ location: 'Manhattan, NY' }, [3]],
  [{ location: 'Brooklyn' }, []],
  [{ miles: 25 }, [4, 1, 0]],
  [{ miles: 25, location: '75201' }, [4, 2]],
  [{ sort: 'nearest' }, [0, 1, 2, 3, 5, 4]],
  [{ sort: 'most-bids' }, [5, 3, 1, 4, 2, 0]],
])('tasks with %j', async (query, expected) => {
  expect((await get('/api/tasks', query)).map(({ title }) => title)).toEqual(
    expected.map((index) => TASKS[index][0]),
  );
});

test('the directories list people by type, with what their cards show and nothing private', async () => {
  const doers = await get('/api/browse-doers', { category: 'Cleaning' });
  expect(doers).toMatchObject([
    {
      firstName: TASKS[0][0],
      rating: '0.00',
      reviews: [],
      serviceProfile: { services: [{ rate: '45.00' }] },
    },
  ]);
  const creators = await get('/api/browse-creators', { search: '100%', location: 'rock' });
  expect(creators).toMatchObject([
    { fullName: '100% done? Sample', activeTasks: 1, completedTasks: 0, categories: ['Cleaning'] },
  ]);
  expect(JSON.stringify([doers, creators])).not.toMatch(/@example|"phone":"/);
  for (const path of ['/api/tasks', '/api/browse-doers', '/api/browse-creators']) {
    expect((await new ApiClient(server.url).request('GET', path)).status).toBe(401);
    expect((await me.request('GET', `${path}?miles=101`)).body.message).toContain('up to 100');
  }
});

test.each([
  [{ search: 'plomería' }, [2, 3]],
  [{ language: 'es' }, [0, 2]],
  [{ language: 'Español', search: 'limpieza' }, [0]],
  [{ language: 'Vietnamese' }, []],
])('doers with %j', async (query, expected) => {
  expect((await get('/api/browse-doers', query)).map(({ firstName }) => firstName).sort()).toEqual(
    expected.map((index) => TASKS[index][0]).sort(),
  );
});

test('the server and a device answer any search alike', async () => {
  const [tasks, counts, cards, [profile]] = await Promise.all(
    ['tasks', 'bidCounts', 'cards', 'profiles'].map((name) => device.views(name)),
  );
  const listings = tasks.map((task) => ({
    task,
    bidCount: counts.find(({ id }) => id === task.id)?.count ?? 0,
  }));
  const mostlyNot = (none, ...values) =>
    fc.oneof({ arbitrary: fc.constant(none), weight: 2 }, fc.constantFrom(...values));
  const queries = fc.record({
    search: mostlyNot(
      '',
      'o',
      'ZOË',
      '%',
      '_',
      '\\',
      'tx cleaning',
      '$1',
      '??',
      'plomería',
      'limpieza tx',
      'remoto',
    ),
    category: mostlyNot('', 'cleaning', 'handyman'),
    language: mostlyNot('', 'es', 'vi'),
    location: mostlyNot('', 'tx', 'Dallas', 'online', 'mill', 'Springfield', 'NYC', 'Manhattan'),
    miles: mostlyNot(null, 5, 100),
    budget: mostlyNot('', ...Object.keys(BUDGET_BUCKETS)),
    sort: fc.constantFrom(...Object.keys(SORTS)),
    peopleSort: fc.constantFrom(...Object.keys(PEOPLE_SORTS)),
    directory: fc.constantFrom('doers', 'creators'),
  });
  const ids = (rows) => rows.map((row) => (row.task ?? row).id);

  await fc.assert(
    fc.asyncProperty(queries, async ({ peopleSort, directory, ...query }) => {
      const place = placeFilter(query, pointOf(profile), server.services.reader.findPlace);
      expect(ids(await get('/api/tasks', query))).toEqual(ids(browse(listings, query, place, spellingsIn())));
      const people = { ...query, sort: peopleSort };
      expect(ids(await get(`/api/browse-${directory}`, people))).toEqual(
        ids(browsePeople(directory, cards, people, place, spellingsIn())),
      );
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('a new account is in no directory until it is set up, though its profile can be read', async () => {
  const newcomer = await signUp(server.url, 'Newcomer', { onboarded: false });
  async function listings() {
    await device.sync();
    const held = await device.replica.rows('cards').get(newcomer.id);
    const found = ['doers', 'creators'].map((kind) => me.ok('GET', `/api/browse-${kind}?search=newcomer`));
    return [Number(Boolean(held)), ...(await Promise.all(found)).map(({ length }) => length)];
  }
  expect(await listings()).toEqual([0, 0, 0]);
  expect(await me.ok('GET', `/api/users/${newcomer.id}`)).toMatchObject({ location: 'Austin, TX' });
  await newcomer.ok('PUT', '/api/users/profile', { onboarded: true });
  expect(await listings()).toEqual([1, 1, 1]);
});
