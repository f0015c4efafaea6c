import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/values/time/time';
import { runTimers } from '../../sync-server/app/worker';
import { signUp } from '../support/api-client';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
const people = (...names: string[]) =>
  Promise.all(
    names.map((name) => signUp(server.url, name, { alertKeywords: ['zzz'], timeZone: 'America/Chicago' })),
  );

async function latest(user) {
  await server.jobsDone();
  return (await user.ok('GET', '/api/notifications'))[0]?.title.replace(' Sample', '');
}

async function wait(ms) {
  server.advance(ms);
  await Promise.all([runTimers(server.services), runTimers(server.services)]);
}

test('from a question to a paid job, each call works and tells the other party', async () => {
  const [creator, doer] = await people('Cora', 'Dan');
  const { id } = await creator.postTask({ checklist: ['Roof'] });
  const task = `/api/tasks/${id}`;
  const question = await doer.ok('POST', `${task}/questions`, { content: 'Is there a <ladder>?' });
  expect(await latest(creator)).toBe('Dan asked a question');
  expect(
    (await doer.request('POST', `${task}/questions/${question.id}/answer`, { content: 'Yes' })).status,
  ).toBe(403);
  const bid = `/api/bids/${(await doer.placeBid(id)).id}`;
  const startsAt = new Date(server.services.clock() + 2 * DAY).toISOString();

  for (const [actor, path, body, told] of [
    [creator, `${task}/questions/${question.id}/answer`, { content: 'Yes' }, /^Cora answered your question$/],
    [creator, `${bid}/counter`, { amount: 120 }, /^Cora countered with \$120$/],
    [doer, `${bid}/counter`, { amount: '$135.50' }, /^Dan countered with \$135.50$/],
    [creator, `${bid}/counter/accept`, {}, /^Cora accepted your counter-offer of \$135.50$/],
    [doer, `${task}/appointment`, { startsAt }, /^Dan proposed .* C[SD]T$/],
    [creator, `${task}/appointment/accept`, {}, /^Cora agreed to /],
    [doer, `${task}/change-orders`, { amount: 200, scope: 'The attic too' }, /^Dan proposed a change/],
    [creator, `${task}/change-orders/accept`, {}, /^Cora agreed to your change$/],
    [creator, `${task}/paid`, { method: 'Zelle' }, /^Cora marked the job as paid$/],
  ]) {
    await actor.ok('POST', path, body);
    expect(await latest(actor === creator ? doer : creator)).toMatch(told);
  }
  await wait(DAY + HOUR);
  for (const user of [creator, doer]) expect(await latest(user)).toMatch(/^Reminder: your appointment is on/);
  expect(await doer.ok('POST', `${task}/proof`, { item: 1, done: true })).toMatchObject({
    report: [{ text: 'Roof', done: true }],
    bids: [
      {
        counters: [
          { by: 'creator', amount: '120.00' },
          { by: 'doer', amount: '135.50' },
        ],
      },
    ],
    agreement: { amount: '200.00', fee: '6.00', appointment: { startsAt }, paid: { method: 'Zelle' } },
  });
  expect(await doer.ok('GET', `${task}/questions`)).toMatchObject([
    { content: 'Is there a <ladder>?', answer: 'Yes' },
  ]);
  await creator.ok('DELETE', `${task}/questions/${question.id}`);
  expect(await doer.ok('GET', `${task}/questions`)).toEqual([]);
});

test('a weekly task is posted once each time, to its last doer first, until it is stopped', async () => {
  const [creator, doer, other] = await people('Cora', 'Dan', 'Otto');
  const first = await creator.postTask({
    repeat: 'weekly',
    offerToLastDoer: true,
    streetAddress: '12 Oak St',
  });
  await creator.ok('POST', `/api/bids/${(await doer.placeBid(first.id)).id}/accept`);
  await wait(7 * DAY + 2 * HOUR);
  const tasks = await creator.ok('GET', '/api/my-tasks');
  expect(tasks).toMatchObject([
    { title: first.title, streetAddress: '12 Oak St', invitedDoerId: doer.id },
    { id: first.id },
  ]);
  expect(await latest(doer)).toBe('Cora invited you to a task');
  expect(await doer.ok('POST', `/api/tasks/${tasks[0].id}/decline`)).toMatchObject({
    status: 'open',
    invitedDoerId: null,
  });

  await wait(21 * DAY);
  expect(await creator.ok('GET', '/api/my-tasks')).toHaveLength(3);
  expect((await other.request('DELETE', `/api/series/${first.id}`)).status).toBe(404);
  expect(await creator.ok('DELETE', `/api/series/${first.id}`)).toMatchObject({ nextAt: null });
  await wait(8 * DAY);
  expect(await creator.ok('GET', '/api/my-tasks')).toHaveLength(3);
  await expectFeedsToEqualPublish(server);
});

test('a series that can no longer post stops, and says why', async () => {
  const [creator] = await people('Cora');
  await creator.postTask({ repeat: 'weekly', dueDate: 'Flexible' });
  await creator.ok('PUT', '/api/users/type', { userType: 'doer' });
  await wait(8 * DAY);
  expect(await creator.ok('GET', '/api/my-series')).toMatchObject([
    { nextAt: null, stoppedBecause: expect.stringContaining('cannot post') },
  ]);
  expect(await latest(creator)).toBe('Your repeating task has stopped');
});
