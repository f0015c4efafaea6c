import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { signUp, taskFields } from '../support/api-client';
import { notSentOn } from '../support/in-english';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

const ELM = '12 Elm St, Austin, TX';

async function stored(taskId: string) {
  const [row] = await server.sql(
    `select location, coalesce(street_address, '') as street, coalesce(access_notes, '') as notes
     from task left join address using (id) where id = $1`,
    [taskId],
  );
  return Object.values(row);
}

test('no feed but the owner’s holds what was typed with a town', async () => {
  const cora = await signUp(server.url, 'Cora', { location: '11410 Quince Terrace, Austin, TX' });
  await signUp(server.url, 'Dan');
  const { id } = await cora.postTask({ location: '812 Walnut Lane, Austin' });
  await cora.ok('PATCH', `/api/tasks/${id}`, { location: 'Nine Walnut Lane Round Rock TX' });
  await server.jobsDone();
  expect(
    await server.sql(`select feed, collection from feed_row where view::text ~* 'walnut|quince'`),
  ).toEqual([{ feed: `user:${cora.id}`, collection: 'addresses' }]);
});

test.each([
  [{ location: ELM }, ['Austin, TX', ELM, '']],
  [{ location: 'Austin, TX 78701' }, ['Austin, TX', '', '']],
  [{ location: ELM, streetAddress: '12 Elm Street, Apt 4' }, ['Austin, TX', '12 Elm Street, Apt 4', '']],
  [{ location: ELM, streetAddress: 'Apt 4' }, ['Austin, TX', `${ELM}, Apt 4`, '']],
  [
    { location: ELM, streetAddress: '9 Oak Lane', accessNotes: 'Gate 1' },
    ['Austin, TX', '9 Oak Lane', `Gate 1\nGiven as the location: ${ELM}`],
  ],
])('a post with %j loses nothing', async (fields, expected) => {
  const cora = await signUp(server.url, 'Cora');
  expect(await stored((await cora.postTask(fields)).id)).toEqual(expected);
});

test.each([
  [{ location: '900 Pine Ave, Dallas, TX' }, ['Dallas, TX', '900 Pine Ave, Dallas, TX']],
  [{ location: '900 Pine Ave, Dallas, TX', streetAddress: ELM }, ['Dallas, TX', '900 Pine Ave, Dallas, TX']],
  [{ location: '14 Elm St, Austin' }, ['Austin, TX', '14 Elm St, Austin']],
  [{ location: '12 Elm Ave, Austin' }, ['Austin, TX', '12 Elm Ave, Austin']],
  [{ location: '12 Elm St, Rollingwood, TX' }, ['Rollingwood, TX', '12 Elm St, Rollingwood, TX']],
  [{ location: 'Dallas, TX' }, ['Dallas, TX', '']],
  [{ location: 'Dallas, TX', streetAddress: '9 Oak Lane' }, ['Dallas, TX', '9 Oak Lane']],
  [{ location: 'Rollingwood, TX' }, ['Rollingwood, TX', ELM]],
  [{ location: '78704' }, ['Austin, TX', ELM]],
  [{ location: 'Remote' }, ['Remote', ELM]],
  [{ title: 'Another' }, ['Austin, TX', ELM]],
])('after the edit %j a task at 12 Elm St is at %j', async (edit, expected) => {
  const cora = await signUp(server.url, 'Cora');
  const { id } = await cora.postTask({ location: ELM, accessNotes: 'Gate 1' });
  await cora.ok('PATCH', `/api/tasks/${id}`, edit);
  expect(await stored(id)).toEqual([...expected, expected[0] === 'Dallas, TX' ? '' : 'Gate 1']);
});

test('an address with no town is refused by every call, and from an outbox', async () => {
  const cora = await signUp(server.url, 'Cora');
  const { id } = await cora.postTask();
  const location = '11410 Elm Terrace';
  const asksForTown = expect.stringContaining('Add the town');
  for (const call of [
    ['POST', '/api/tasks', taskFields({ location })],
    ['PATCH', `/api/tasks/${id}`, { location }],
    ['PUT', '/api/users/profile', { location }],
  ])
    expect(await cora.request(...call)).toMatchObject({ status: 400, body: { message: asksForTown } });

  const device = await deviceOf(cora);
  const taskId = nanoid();
  await device.queue('task.post', taskFields({ taskId, location: 'PO Box 5, Austin' }));
  await device.queue('task.post', taskFields({ taskId: nanoid(), location }));
  await device.sync();
  expect(await stored(taskId)).toEqual(['Austin, TX', 'PO Box 5, Austin', '']);
  expect(await notSentOn(device.replica)).toMatchObject([
    { input: { location }, refusal: { message: asksForTown } },
  ]);
});

test('a kept place is outside every distance and is found by search, and Remote passes', async () => {
  const cora = await signUp(server.url, 'Cora');
  for (const location of ['Toronto, ON', 'Remote', 'Queens, NY', 'Austin, TX'])
    await cora.postTask({ title: 'Zither', location });
  const find = async (query) =>
    (await cora.ok('GET', `/api/tasks?${new URLSearchParams({ search: 'zither', ...query })}`))
      .map(({ location }) => location)
      .sort();
  expect(await find({ miles: '100' })).toEqual(['Austin, TX', 'Remote']);
  expect(await find({ miles: '25', location: 'The Bronx' })).toEqual(['Queens, NY', 'Remote']);
  expect(await find({ search: 'toronto' })).toEqual(['Toronto, ON']);
});

test('a repeat keeps the town public and the street private', async () => {
  const cora = await signUp(server.url, 'Cora');
  await cora.postTask({ title: 'Mow', location: ELM, repeat: 'weekly' });
  server.advance(8 * DAY);
  await server.sql(`select graphile_worker.add_job('timers')`);
  await server.jobsDone();
  const tasks = await server.sql(`select id from task where title = 'Mow'`);
  expect(await Promise.all(tasks.map(({ id }) => stored(id)))).toEqual(
    Array(2).fill(['Austin, TX', ELM, '']),
  );
});
