import { beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { runTimers } from '../../sync-server/app/worker';
import { ApiClient, signUp } from '../support/api-client';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let people, id;

beforeEach(async () => {
  const [creator, doer, stranger] = await Promise.all(
    ['Cora', 'Dev', 'Sam'].map((name) => signUp(server.url, name)),
  );
  people = { creator, doer, stranger, visitor: new ApiClient(server.url) };
});

const act = (who, action, body) => people[who].ok('POST', `/api/tasks/${id}/${action}`, body);
const read = (who = 'creator') => people[who].ok('GET', `/api/tasks/${id}`);

async function post(fields) {
  ({ id } = await people.creator.postTask({ streetAddress: '12 Oak St', ...fields }));
}

const REACH = {
  invited: () => post({ invitedDoerId: people.doer.id }),
  cancelled: () => post().then(() => people.creator.ok('DELETE', `/api/tasks/${id}`)),
  async assigned() {
    await post();
    await people.creator.ok('POST', `/api/bids/${(await people.doer.placeBid(id)).id}/accept`);
  },
  done: () => REACH.assigned().then(() => act('doer', 'finish')),
  completed: () => REACH.assigned().then(() => act('creator', 'complete')),
};

const reason = { reason: 'The attic too' };

test.each([
  [
    'take',
    'invited',
    ['doer'],
    undefined,
    { status: 'assigned', agreement: { amount: '200.00', fee: '6.00' }, streetAddress: '12 Oak St' },
  ],
  ['decline', 'invited', ['doer'], undefined, { status: 'closed', streetAddress: null }],
  ['publish', 'invited', ['creator'], undefined, { status: 'open', invitedDoerId: null }],
  ['reopen', 'cancelled', ['creator'], { dueDate: 'Today' }, { status: 'open', dueDate: 'Today' }],
  ['start', 'assigned', ['doer'], undefined, { status: 'active' }],
  [
    'finish',
    'assigned',
    ['doer'],
    undefined,
    { status: 'active', agreement: { markedDoneAt: expect.any(String) } },
  ],
  ['request-changes', 'done', ['creator'], reason, { status: 'active', agreement: { markedDoneAt: null } }],
  ['complete', 'done', ['creator'], undefined, { status: 'completed' }],
  [
    'call-off',
    'assigned',
    ['doer', 'creator'],
    reason,
    { status: 'cancelled', assignedTo: null, streetAddress: null },
  ],
  ['reviews', 'completed', ['doer', 'creator'], { rating: 4 }, { reviews: [{ rating: 4, revealed: false }] }],
])('POST /api/tasks/{id}/%s, when %s, works for %j only', async (action, stage, right, body, expected) => {
  await REACH[stage]();
  for (const wrong of Object.keys(people).filter((name) => !right.includes(name))) {
    const status = wrong === 'visitor' ? 401 : wrong === 'stranger' && stage === 'invited' ? 404 : 403;
    expect([wrong, (await people[wrong].request('POST', `/api/tasks/${id}/${action}`, body)).status]).toEqual(
      [wrong, status],
    );
  }
  expect(await act(right[0], action, body)).toMatchObject(expected);
});

test('a private task and an address reach nobody else, by REST or by sync', async () => {
  await REACH.invited();
  expect((await people.stranger.request('GET', `/api/tasks/${id}`)).status).toBe(404);
  expect((await people.doer.ok('GET', '/api/tasks')).map((task) => task.id)).not.toContain(id);
  expect((await people.doer.ok('GET', '/api/my-invitations')).map((task) => task.id)).toEqual([id]);
  const [stranger, doer] = [await deviceOf(people.stranger), await deviceOf(people.doer)];
  expect([await stranger.replica.rows('tasks').get(id), await doer.views('addresses')]).toEqual([
    undefined,
    [],
  ]);

  await act('doer', 'take');
  await doer.sync();
  expect(await doer.views('addresses')).toMatchObject([{ streetAddress: '12 Oak St' }]);
  await act('creator', 'call-off', reason);
  await doer.sync();
  expect(await doer.views('addresses')).toEqual([]);
});

describe('ratings', () => {
  const shown = async () => {
    await server.jobsDone();
    return people.stranger.ok('GET', `/api/users/${people.doer.id}`);
  };

  test('come only from revealed reviews, and reach the rows that embed them', async () => {
    const waiting = await people.doer.placeBid((await people.stranger.postTask()).id);
    for (const rating of [5, 4, 4]) {
      await REACH.completed();
      const before = (await shown()).reviewCount;
      await act('creator', 'reviews', { rating, comment: `${rating} stars` });
      expect([(await shown()).reviewCount, (await read('doer')).reviews]).toEqual([before, []]);
      await act('doer', 'reviews', { rating: 3 });
    }

    expect(await shown()).toMatchObject({
      rating: '4.33',
      reviewCount: 3,
      completedJobs: 3,
      reviews: { length: 3 },
    });
    expect((await people.stranger.ok('GET', `/api/bids/${waiting.id}`)).doer.rating).toBe('4.33');
    const reviews = await people.stranger.ok('GET', `/api/users/${people.doer.id}/reviews`);
    expect(reviews.map(({ comment }) => comment)).toEqual(['4 stars', '4 stars', '5 stars']);
    for (const secret of [people.creator.id, id, (await read()).agreement.id])
      expect(JSON.stringify([reviews, await shown()])).not.toContain(secret);
    await expectFeedsToEqualPublish(server);
  });

  test('the timers complete a job, reveal a lone review and close a task, as the clock moves', async () => {
    const unwanted = await people.creator.postTask({ dueDate: 'Flexible' });
    await REACH.done();
    async function after(days) {
      server.advance(days * DAY);
      // Through the queue, as the schedule does it, and directly, as a second process would at the same time.
      await Promise.all([server.sql(`select graphile_worker.add_job('timers')`), runTimers(server.services)]);
      const { status } = await people.creator.ok('GET', `/api/tasks/${unwanted.id}`);
      return [(await shown()).reviewCount, (await read()).status, status];
    }

    expect(await after(13)).toEqual([0, 'active', 'open']);
    expect(await after(1)).toEqual([0, 'completed', 'open']);
    await act('creator', 'reviews', { rating: 5 });
    expect(await after(13)).toEqual([0, 'completed', 'open']);
    expect(await after(1)).toEqual([1, 'completed', 'open']);
    expect(await after(2)).toEqual([1, 'completed', 'closed']);
    expect((await read()).timeline.map(({ type }) => type)).toEqual([
      'posted',
      'bid-placed',
      'bid-accepted',
      'marked-done',
      'completed',
    ]);
  });
});
