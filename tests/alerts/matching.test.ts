import { expect, test } from 'vitest';
import { candidatesQuery } from '../../sync-server/modules/alerts/matches';
import { signUp } from '../support/api-client';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

const TASKS = {
  austin: { title: 'Café roof', category: 'Home Inspection', budget: 200 },
  dallas: { title: 'Deep clean', category: 'Cleaning', budget: 50, location: 'Dallas, TX' },
  waco: { title: 'Fence', category: 'Handyman', budget: 500.01, location: 'Waco, TX' },
  remote: { title: 'Logo 100%', category: 'Design', budget: 80, location: 'Remote' },
  queens: { title: 'Gutters', category: 'Handyman', budget: 90, location: 'Queens, NY' },
  unknown: { title: 'Weeds', category: 'Other', budget: 80, location: 'Behind the old mill' },
};

/** Each lives in Austin unless it says otherwise. Waco is about 95 miles from there. */
const DOERS: [profile: object, hears: string][] = [
  [{}, 'austin remote'],
  [{ notificationRadius: '100 miles' }, 'austin remote waco'],
  [{ location: '' }, 'remote'],
  [{ location: 'Behind the old mill' }, 'remote'],
  [{ location: 'Brooklyn, NY' }, 'queens remote'],
  [{ onboarded: false }, ''],
  [{ location: 'Dallas, TX', notificationRadius: 1 }, 'dallas remote'],
  [{ location: 'Dallas, TX', alertCategories: ['cleaning', 'Design'] }, 'dallas remote'],
  [{ alertKeywords: [' CAFE ', '100%'] }, 'austin remote'],
  [{ alertKeywords: ['inspección', 'diseno'] }, 'austin remote'],
  [{ alertKeywords: ['roof'], alertCategories: ['Cleaning'] }, ''],
  [{ notificationRadius: 100, minBudget: '$80', maxBudget: 500 }, 'austin remote'],
  [{ alertKeywords: ['oof', 'austin', 'log'] }, 'remote'],
  [{ userType: 'creator' }, ''],
];

test('a task reaches the doers whose categories, keywords, budget and radius it fits', async () => {
  const creator = await signUp(server.url, 'Cora');
  const blocker = await signUp(server.url, 'Blocker');
  await blocker.ok('POST', `/api/users/${creator.id}/block`);
  const doers = await Promise.all(DOERS.map(([profile]) => signUp(server.url, 'Dan', profile)));
  const names = {};
  for (const [name, fields] of Object.entries(TASKS))
    names[`/task/${(await creator.postTask(fields)).id}`] = name;
  await server.jobsDone();
  const heard = async (user) =>
    (await user.ok('GET', '/api/notifications'))
      .map(({ path }) => names[path])
      .sort()
      .join(' ');
  expect(await Promise.all([...doers, creator, blocker].map(heard))).toEqual([
    ...DOERS.map(([, hears]) => hears),
    '',
    '',
  ]);
});

test('a match comes with the edit that makes it one, and goes while the task is not open', async () => {
  const [creator, doer] = [
    await signUp(server.url, 'Cora'),
    await signUp(server.url, 'Dan', { alertCategories: ['Pet Care'] }),
  ];
  const task = `/api/tasks/${(await creator.postTask()).id}`;
  const counts = [];
  for (const call of [
    ['PATCH', task, { category: 'Pet Care' }],
    ['PATCH', task, { budget: 5 }],
    ['DELETE', task],
    ['POST', `${task}/reopen`],
  ]) {
    await creator.ok(...call);
    await server.jobsDone();
    counts.push((await doer.ok('GET', '/api/notifications')).length);
  }
  expect(counts).toEqual([1, 1, 0, 1]);
});

test('the preferences read what people type, and say what is wrong', async () => {
  const doer = await signUp(server.url, 'Dan');
  const save = (body) => doer.request('POST', '/api/notification-preferences', body);
  await save({
    doerId: 'ignored',
    categories: ['Pet Care'],
    keywords: [' Roof ', 'roof', ''],
    minBudget: '1,250.5',
    maxBudget: null,
  });
  expect(await doer.ok('GET', `/api/notification-preferences/${doer.id}`)).toMatchObject({
    doerId: doer.id,
    categories: ['Pet Care'],
    keywords: ['Roof'],
    minBudget: '1250.50',
    maxBudget: null,
    notificationRadius: 25,
  });
  for (const [body, message] of [
    [{ maxBudget: 10 }, /below the minimum/],
    [{ minBudget: '2,4' }, /./],
    [{ notificationRadius: 101 }, /from 1 to 100/],
    [{ mutedAlerts: ['bid:fax'] }, /a topic and a channel/],
  ])
    expect(await save(body)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
  await doer.ok('PUT', '/api/users/type', { userType: 'creator' });
  expect((await save({ keywords: [] })).body.message).toBe(
    'Notification settings are only available for Task Doers.',
  );
});

test('among thousands of doers, the candidates are found by index', async () => {
  await server.sql(`
    insert into profile select (jsonb_populate_record(p, jsonb_build_object('id', 'many' || n, 'email', n, 'user_type', 'doer',
      'latitude', 25 + n % 23, 'longitude', -70 - n % 53, 'alert_categories', '["tutoring"]'::jsonb))).*
    from profile p, generate_series(1, 4000) n where p.id = (select min(id) from profile);
    analyze profile`);
  for (const place of [
    { latitude: 30.3, longitude: -97.7 },
    { latitude: null, longitude: null },
  ]) {
    const { text, values } = candidatesQuery({ category: 'design', budget: 100, ...place });
    const plan = JSON.stringify(await server.sql(`explain ${text}`, values));
    expect(plan).toMatch(/Index Scan on profile_doer_/);
  }
});
