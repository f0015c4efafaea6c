import { beforeAll, expect, test } from 'vitest';
import { ApiClient, bidFields, signUp, taskFields } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
let cora, dev, task, bid;

beforeAll(async () => {
  [cora, dev] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Dev')];
  task = await cora.postTask();
  bid = await dev.placeBid(task.id);
});

/** Every call that takes money, and where its answer shows it. */
const moneyCalls = (typed) => [
  [cora.request('POST', '/api/tasks', taskFields({ budget: typed })), (body) => body.budget],
  [dev.request('PATCH', `/api/bids/${bid.id}`, bidFields({ amount: typed })), (body) => body.amount],
  [
    dev.request('POST', '/api/service-profile', { services: [{ category: 'Other', rate: typed }] }),
    (body) => body.services[0].rate,
  ],
];

test.each([
  ['$1,250.50', '1250.50'],
  ['1250.5', '1250.50'],
  [1250.5, '1250.50'],
  [' 1,250 ', '1250.00'],
  ['45.', '45.00'],
])('money typed as %j is %s', async (typed, expected) => {
  for (const [answer, shown] of moneyCalls(typed)) expect(shown((await answer).body)).toBe(expected);
});

test('.50 is fifty cents: a fair bid, and under the least budget', async () => {
  const [budget, amount] = await Promise.all(moneyCalls('.50').map(([answer]) => answer));
  expect([budget.body.message, amount.body.amount]).toEqual(['Budget must be at least $1.', '0.50']);
});

test.each([
  ['2,4', 'point for cents'],
  ['1.250,50', 'point for cents'],
  ['12.345', 'two digits'],
  ['1e3', 'digits only'],
  ['-5', 'negative'],
  ['', 'Enter an amount'],
])('money typed as %j is refused with its cause', async (typed, cause) => {
  for (const [answer] of moneyCalls(typed)) {
    expect(await answer).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
  }
});

test.each([
  ['(415) 555-0132', '+14155550132'],
  ['+1 415.555.0132', '+14155550132'],
  ['555-123-4567', '+15551234567'],
  [null, null],
])('the phone %j is %j', async (phone, expected) => {
  expect((await dev.ok('PUT', '/api/users/profile', { phone })).phone).toBe(expected);
});

test.each([
  ['austin tx', 'Austin, TX', true],
  ['Austin, Texas', 'Austin, TX', true],
  ['78701-1234', 'Austin, TX', true],
  ['St. Louis, MO', 'St. Louis, MO', true],
  ['NYC', 'New York, NY', true],
  ['02134', 'Allston, MA', true],
  ['remote', 'Remote', false],
  ['Behind the old mill', 'Behind the old mill', false],
])('the place %j is %j', async (location, label, onMap) => {
  const posted = await cora.postTask({ location });
  expect([posted.location, posted.latitude !== null]).toEqual([label, onMap]);
  expect((await dev.ok('PUT', '/api/users/profile', { location })).location).toBe(label);
});

test('a street typed as the location becomes the private address', async () => {
  const location = '123 Main St, Austin, TX 78701';
  const posted = await cora.postTask({ location });
  expect(posted).toMatchObject({ location: 'Austin, TX', streetAddress: location });
  expect(JSON.stringify(await dev.ok('GET', `/api/tasks/${posted.id}`))).not.toContain('Main St');
});

test('Springfield alone asks which', async () => {
  const { body } = await cora.request('POST', '/api/tasks', taskFields({ location: 'Springfield' }));
  expect(body.fields.location).toMatch(/Which one.*Springfield, IL/);
});

test('NUL and half a surrogate pair are cleaned wherever text goes', async () => {
  const [typed, clean] = ['a\u0000b\ud83d', 'ab\ufffd'];
  const fields = {
    title: typed,
    description: typed,
    location: typed,
    requirements: [typed],
    paymentTerms: typed,
    accessNotes: typed,
  };
  expect(await cora.postTask(fields)).toMatchObject({
    title: clean,
    location: clean,
    requirements: [clean],
    accessNotes: clean,
  });
  expect((await dev.ok('PUT', '/api/users/profile', { firstName: typed })).firstName).toBe(clean);
  expect((await dev.ok('POST', '/api/messages', { receiverId: cora.id, content: typed })).content).toBe(
    clean,
  );
  expect(await dev.ok('GET', '/api/tasks?search=a%00b%ED%A0%BD&location=%00')).toEqual([]);
});

test('a profile call changes the caller’s own profile, and none of what the server owns', async () => {
  const claims = {
    id: cora.id,
    doerId: cora.id,
    email: cora.email,
    isAdmin: true,
    verified: true,
    reviewCount: 9,
    ratingTotal: 45,
  };
  expect(await dev.ok('PUT', '/api/users/profile', { ...claims, lastName: 'New' })).toMatchObject({
    id: dev.id,
    email: dev.email,
    lastName: 'New',
    isAdmin: false,
    isChekrVerified: false,
    reviewCount: 0,
  });
  const services = [{ category: 'Property Inspection', rate: 80, experience: 'expert' }];
  expect(
    await dev.ok('POST', '/api/service-profile', { ...claims, services, availability: ['weekends'] }),
  ).toMatchObject({
    doerId: dev.id,
    services: [{ category: 'Home Inspection', experience: '5+ years' }],
    availability: ['Weekends'],
  });
  expect(await dev.ok('POST', '/api/service-profile', { services: [] })).toMatchObject({ services: [] });
  expect(await cora.ok('GET', '/api/auth/user')).toMatchObject({ lastName: 'Sample', serviceProfile: null });
  for (const [method, path] of [
    ['PUT', '/api/users/profile'],
    ['PUT', '/api/users/type'],
    ['POST', '/api/service-profile'],
    ['GET', `/api/users/${dev.id}`],
  ]) {
    expect((await new ApiClient(server.url).request(method, path)).status).toBe(401);
  }
});

test('edits to different fields of a profile, made offline on two devices, both survive', async () => {
  const [phone, laptop] = [await deviceOf(cora), await deviceOf(await cora.signInAgain())];
  await phone.queue('profile.edit', { phone: '415 555 0132' });
  await laptop.queue('profile.edit', { paymentTerms: 'On the day' });
  for (const device of [phone, laptop, phone]) await device.sync();
  for (const device of [phone, laptop]) {
    expect(await device.views('profiles')).toMatchObject([
      { phone: '+14155550132', paymentTerms: 'On the day' },
    ]);
  }
});
