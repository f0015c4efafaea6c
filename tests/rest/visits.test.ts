import { expect, test } from 'vitest';
import { comingVisits } from '../../shared/domain/series/schedule';
import { postTask } from '../../shared/domain/tasks/post';
import { MUTATIONS } from '../../shared/registry/mutations';
import { DAY } from '../../shared/values/time/time';
import { dayIn, isoDay } from '../../shared/values/time/zones';
import { runTimers } from '../../sync-server/app/worker';
import { signUp, taskFields } from '../support/api-client';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
const timeZone = 'America/Chicago';
const people = (...names: string[]) =>
  Promise.all(names.map((name) => signUp(server.url, name, { alertKeywords: ['zzz'], timeZone })));
const inDays = (days: number) => isoDay(Date.parse(dayIn(server.services.clock(), timeZone)) + days * DAY);

async function titles(user) {
  await server.jobsDone();
  return (await user.ok('GET', '/api/notifications')).map(({ title }) => title.replace(' Sample', ''));
}

async function wait(days: number) {
  server.advance(days * DAY);
  await Promise.all([runTimers(server.services), runTimers(server.services)]);
}

const visitsOf = (creator) =>
  server.sql(
    `select due_day, status, budget::int from task where creator_id = '${creator.id}' order by due_day`,
  );

test('visits keep the month’s end, and their hour across a change of clocks', () => {
  const schedule = { timeZone, startedAt: 0, endDay: '2027-04-30', lastDay: null, skipped: [], every: 1 };
  const visits = comingVisits(
    { ...schedule, repeat: 'monthly', startDay: '2027-01-31' },
    Date.UTC(2027, 1, 2),
    9,
  );
  expect(visits.map(({ day, postAt }) => `${day} ${new Date(postAt).toISOString().slice(5, 13)}`)).toEqual([
    '2027-02-28 02-22T14',
    '2027-03-31 03-25T13',
    '2027-04-30 04-24T13',
  ]);
});

test('a task is due on or by a day, and a bad day is refused with its cause', async () => {
  const [cora] = await people('Cora');
  const task = await cora.postTask({ dueDate: '2098/3/18', dueOn: true });
  expect(task).toMatchObject({ dueDate: '2098-03-18', dueOn: true, dueAt: '2098-03-19T04:59:59.000Z' });
  const edit = (body) => cora.request('PATCH', `/api/tasks/${task.id}`, body);
  for (const [dueDate, cause] of [
    [inDays(-1), /already passed/],
    ['2098-02-30', /2098-02-30/],
    ['3/4/2098', /year first/],
  ])
    expect(JSON.stringify((await edit({ dueDate })).body)).toMatch(cause);
  expect((await edit({ dueOn: false })).body).toMatchObject({ dueOn: false, termsRevision: 2 });
  expect((await edit({ dueDate: 'tomorrow', dueOn: true })).body).toMatchObject({
    dueDate: 'Tomorrow',
    dueOn: false,
  });

  const late = postTask.prepare(taskFields({ taskId: 'late', dueDate: inDays(-3) }), cora.id);
  await server.services.writer.transact([late.scope], (batch) => {
    const pushed = { chosenAt: server.services.clock() - 5 * DAY, onPublished() {} };
    expect(batch.run(late, cora.id, pushed)).toBeNull();
  });
  expect(Date.parse((await cora.ok('GET', '/api/tasks/late')).closesAt)).toBeGreaterThan(
    server.services.clock(),
  );
});

test('a doer agrees once, is hired for each visit, and is never bound to an edit', async () => {
  const [cora, dan] = await people('Cora', 'Dan');
  const days = [1, 15, 29, 43, 57, 71].map(inDays);
  const { id } = await cora.postTask({
    dueDate: days[0],
    dueOn: true,
    budget: 60,
    repeat: 'weekly',
    repeatEvery: 2,
    invitedDoerId: dan.id,
  });
  const series = `/api/series/${id}`;
  expect(await dan.ok('POST', `${series}/agree`, { revision: 1 })).toMatchObject({ agreed: true });
  for (const [action, day] of [
    ['skip', days[1]],
    ['skip', days[2]],
    ['unskip', days[1]],
  ])
    await cora.ok('POST', `${series}/${action}`, { day });
  await wait(10);
  expect((await titles(dan))[0]).toMatch(/^Your next visit is due on/);
  expect((await cora.request('POST', `${series}/skip`, { day: days[1] })).status).toBe(409);
  await wait(14);
  expect(await cora.ok('PATCH', series, { budget: 40 })).toMatchObject({ agreed: false, revision: 2 });
  await wait(14);
  expect((await dan.request('POST', `${series}/agree`, { revision: 1 })).status).toBe(409);
  expect((await visitsOf(cora)).at(-1)).toEqual({ due_day: days[3], status: 'open', budget: 4000 });
  await dan.ok('POST', `${series}/agree`, { revision: 2 });
  // Down for the whole of one visit.
  await wait(28);
  expect(await visitsOf(cora)).toEqual(
    [0, 1, 3, 5].map((n) => ({ due_day: days[n], status: 'assigned', budget: n < 2 ? 6000 : 4000 })),
  );
  await dan.ok('POST', `${series}/leave`);
  expect((await titles(cora))[0]).toBe('Your repeating task has stopped');
  expect(await dan.ok('GET', '/api/my-series')).toEqual([]);
  await expectFeedsToEqualPublish(server);
});

test('a block ends the arrangement, and the series goes on to its end date', async () => {
  const [cora, dan] = await people('Cora', 'Dan');
  const { id } = await cora.postTask({ repeat: 'weekly', repeatUntil: inDays(8) });
  const { revision } = await cora.ok('POST', `/api/series/${id}/offer`, { doerId: dan.id, budget: 70 });
  await dan.ok('POST', `/api/series/${id}/agree`, { revision });
  await dan.ok('POST', `/api/users/${cora.id}/block`);
  expect(await titles(cora)).toContain('The arrangement for every visit has ended');
  await wait(2);
  expect((await visitsOf(cora)).map(({ status }) => status)).toEqual(['open', 'open']);
  expect(await cora.ok('GET', '/api/my-series')).toMatchObject([{ doerId: null, nextAt: null }]);
});

test('a public batch alerts a nearby doer once, and is posted whole or not at all', async () => {
  const [cora] = await people('Cora');
  const dan = await signUp(server.url, 'Dan', { alertKeywords: ['gutters'] });
  const propertyIds = ['a', 'b', 'c'];
  for (const propertyId of propertyIds)
    await server.services.writer.mutate(cora.id, MUTATIONS['property.add'], {
      propertyId,
      name: propertyId,
      location: 'Austin, TX',
      templateId: propertyId === 'b' ? 'move-in-out' : null,
    });
  const batch = taskFields({ title: 'Clear gutters', propertyIds });
  expect((await cora.request('POST', '/api/batches', { ...batch, propertyIds: ['a', 'gone'] })).status).toBe(
    404,
  );
  const { taskIds } = await cora.ok('POST', '/api/batches', batch);
  const tasks = await Promise.all(taskIds.map((id) => cora.ok('GET', `/api/tasks/${id}`)));
  expect(tasks.map(({ outlineSummary }) => Boolean(outlineSummary))).toEqual([false, true, false]);
  expect(await visitsOf(cora)).toHaveLength(3);
  expect(await titles(dan)).toEqual(['New task for you, in a batch of 3']);

  for (const [index, id] of taskIds.entries()) {
    await cora.ok('DELETE', `/api/tasks/${id}`);
    expect(await titles(dan)).toHaveLength(index < 2 ? 1 : 0);
  }
});

test('a doer learns nothing of the site from a series, and only the other side hears who ended it', async () => {
  const [cora, dev] = await people('Cora', 'Dev');
  const site = { name: 'Secret House', streetAddress: '1 Secret St', accessNotes: 'Secret code' };
  const { id: propertyId } = await cora.ok('POST', '/api/properties', { ...site, location: 'Austin, TX' });
  const { id } = await cora.postTask({
    propertyId,
    location: undefined,
    dueDate: inDays(3),
    repeat: 'weekly',
    invitedDoerId: dev.id,
  });
  const offered = await dev.ok('GET', '/api/my-series');
  expect(offered).toMatchObject([{ id }]);
  for (const secret of ['Secret', propertyId, cora.email])
    expect(JSON.stringify(offered)).not.toContain(secret);

  await dev.ok('POST', `/api/series/${id}/leave`);
  expect(await titles(dev)).toEqual([expect.stringContaining('invited you')]);
  expect(await titles(cora)).toHaveLength(1);
});

test('a later round of a batch does not count agreed visits as invitations', async () => {
  const [cora, dan] = await people('Cora', 'Dan');
  const propertyIds = [];
  for (const name of ['a', 'b', 'c'])
    propertyIds.push((await cora.ok('POST', '/api/properties', { name, location: 'Austin, TX' })).id);
  const batch = { propertyIds, dueDate: inDays(1), repeat: 'weekly', invitedDoerId: dan.id };
  const { taskIds } = await cora.ok('POST', '/api/batches', taskFields(batch));
  await dan.ok('POST', `/api/series/${taskIds[0]}/agree`, { revision: 1 });
  expect(await titles(cora)).toContain('Dan agreed to repeating work from your batch');
  await wait(3);
  expect((await titles(dan)).filter((title) => title.includes('invited'))).toEqual([
    'Cora invited you to the next round of a batch',
    'Cora invited you to 3 tasks',
  ]);
});
