import { beforeAll, expect, test } from 'vitest';
import { checkProfile } from '../../web/domain/people/check-profile';
import { ApiClient, bidFields, PASSWORD, signUp } from '../support/api-client';
import { notSentOn, worded } from '../support/in-english';
import { deviceOf } from '../support/test-device';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
let cora, dev, task;

beforeAll(async () => {
  [cora, dev] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Dev')];
  task = await cora.postTask({ title: 'Roof and gutter at the kid’s house' });
});

test('an address is one account however it is pasted, and one name is enough', async () => {
  const client = new ApiClient(server.url);
  const account = { firstName: 'Wayan', password: PASSWORD, confirmPassword: PASSWORD };
  const open = (email) => client.request('POST', '/api/auth/signup', { ...account, email });
  expect((await open('\u200bwayan@example.com')).body).toMatchObject({
    email: 'wayan@example.com',
    lastName: '',
  });
  expect((await open('mailto:wayan@example.com')).status).toBe(409);
  const login = { email: '\u202aWayan <wayan@example.com>\u202c', password: PASSWORD };
  expect((await client.ok('POST', '/api/auth/login', login)).firstName).toBe('Wayan');
});

test('a last name goes only when it is sent empty', async () => {
  const edit = async (body) => (await dev.ok('PUT', '/api/users/profile', body)).lastName;
  expect([await edit({ firstName: 'Devi' }), await edit({ lastName: null })]).toEqual(['Sample', '']);
});

test.each(['/api/users/profile', '/api/users/sms-settings'])(
  '%s reads a phone number by its country',
  async (path) => {
    const save = async (phone) => (await dev.request('PUT', path, { phone })).body;
    expect((await save('+44 (0)20 7946 0958')).phone).toBe('+442079460958');
    expect((await save('512 555 01422')).fields.phone).toContain('this has 11');
  },
);

test('a device reads a phone number before it queues it', async () => {
  const edit = (phone) => checkProfile({ phone });
  expect(await edit('(512) 555-0142')).toMatchObject({ phone: '+15125550142' });
  expect(worded(await edit('512-555-0142 x12'))).toMatchObject({
    refusal: { fields: { phone: expect.stringContaining('extension') } },
  });
});

test('query strings and paths are cleaned', async () => {
  const query = new URLSearchParams({ search: `"roof", kid's`, limit: '\u200e１', miles: '２５' });
  expect(await dev.ok('GET', `/api/tasks?${query}`)).toMatchObject([{ id: task.id }]);
  expect((await dev.ok('GET', `/api/tasks/${task.id}%E2%80%8B`)).id).toBe(task.id);
});

test('queued work that an older release would have misread arrives as meant, or comes back with the cause', async () => {
  const device = await deviceOf(dev);
  const { replica } = device;
  const bid = {
    ...bidFields({ depositPercentage: 'half' }),
    bidId: 'queued',
    taskId: task.id,
    taskRevision: 1,
  };
  for (const [name, input] of [
    ['bid.place', bid],
    ['profile.edit', { phone: '0412 345 678' }],
    ['profile.edit', { alertKeywords: ['roof, gutter'], depositPercentage: '10%' }],
  ])
    await replica.outbox.add({
      name,
      input,
      time: Date.now(),
      about: '',
      aggregates: [],
      reads: [],
      replicaId: replica.replicaId,
    });
  await device.sync();
  expect(await replica.outbox.count()).toBe(0);
  expect(await notSentOn(replica)).toMatchObject([
    { input: bid, refusal: { fields: { depositPercentage: expect.stringContaining('whole percentage') } } },
    { refusal: { fields: { phone: expect.stringContaining('area code') } } },
  ]);
  expect(await device.views('profiles')).toMatchObject([
    { alertKeywords: ['roof', 'gutter'], depositPercentage: 10 },
  ]);
});
