import { expect, test } from 'vitest';
import { bidFields, taskFields } from '../../../tests/support/api-client';
import { BID, STAGES, TASK, World } from '../../../tests/support/world';

const PEOPLE = ['creator', 'doer', 'rival', 'stranger'];
const whoSees = (world, collection) => PEOPLE.filter((id) => world.seenBy(id, collection).length);
const AGAIN = { ...TASK, bidId: 'again' };

test.each([
  ['open', ['creator']],
  ['invited', ['creator']],
  ['assigned', ['creator', 'doer']],
  ['done', ['creator', 'doer']],
  ['completed', ['creator']],
  ['calledOff', ['creator']],
])('the address of a task that is %s is seen by %j', (stage, expected) => {
  expect(whoSees(STAGES[stage](), 'addresses')).toEqual(expected);
});

test('a call-off ends the agreement and its bid, and records who and why for those two alone', () => {
  const world = STAGES.calledOff();
  expect(world.rows.get('agreements', BID.bidId)).toMatchObject({
    status: 'called-off',
    calledOffBy: 'doer',
    calledOffReason: 'Ill',
  });
  expect(world.bid()).toMatchObject({ status: 'rejected', rejectedBecause: 'called-off' });
  const { id } = world.rows.within('taskEvents', TASK.taskId).at(-1);
  expect(PEOPLE.filter((who) => world.seenBy(who, 'taskEvents').includes(id))).toEqual(['creator', 'doer']);
});

test('after reopening, earlier bidders may bid again, and work queued for the old hire misses the new one', () => {
  const world = STAGES.calledOff()
    .do('creator', 'task.reopen', { ...TASK, dueDate: 'Tomorrow' })
    .do('doer', 'bid.place', bidFields(AGAIN))
    .do('creator', 'bid.accept', AGAIN);
  expect(world.task).toMatchObject({ dueDay: '2026-03-11', termsRevision: 2 });
  expect(world.try('doer', 'job.finish', { ...TASK, agreementId: BID.bidId }).message).toBe(
    'This job has been called off.',
  );
  expect(world.try('doer', 'job.finish', TASK)).toBeNull();
});

test('a private task is seen by its two parties, and does not exist for anyone else until it is made public', () => {
  const world = STAGES.invited();
  const message = { ...TASK, messageId: 'message', receiverId: 'creator', content: 'What is it?' };
  expect(whoSees(world, 'tasks')).toEqual(['creator', 'doer']);
  expect(world.try('stranger', 'message.send', message).code).toBe('not-found');
  expect(world.try('stranger', 'task.cancel', TASK).code).toBe('not-found');
  expect(whoSees(world.do('doer', 'task.decline', TASK).do('creator', 'task.reopen', TASK), 'tasks')).toEqual(
    ['creator', 'doer'],
  );
  expect(whoSees(world.do('creator', 'task.publish', TASK), 'tasks')).toEqual(PEOPLE);
});

test('an invited doer takes a task only at the budget that they saw', () => {
  const world = STAGES.invited().do('creator', 'task.edit', { ...TASK, budget: 20 });
  const take = { ...AGAIN, termsRevision: 1, budget: '200.00' };
  const refusal = world.try('doer', 'task.take', take);
  expect(refusal.changes).toEqual([{ label: 'Budget', from: '$200', to: '$20' }]);
  world.do('doer', 'task.take', { ...take, ...refusal.confirmWith });
  expect([world.bid(), world.bid(AGAIN)]).toMatchObject([
    { status: 'withdrawn' },
    { status: 'accepted', amount: 2000 },
  ]);
});

test.each([
  ['creator', 'invalid'],
  ['nobody', 'not-found'],
  ['rival', 'conflict'],
])('inviting %s is %s', (invitedDoerId, code) => {
  const world = new World().do('rival', 'profile.edit', { userType: 'creator' });
  expect(world.try('creator', 'task.post', taskFields({ ...TASK, invitedDoerId })).code).toBe(code);
});
