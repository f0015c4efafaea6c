import { expect, test } from 'vitest';
import { openTask, STAGES, TASK } from '../../../tests/support/world';
import { DAY } from '../../values/time/time';

/** Whether the status holds until a moment from now, and what it is from then on. */
function around(world, ms) {
  return [world.wait(ms - 1).task.status, world.wait(1).task.status];
}

test.each([
  ['Flexible', 30 * DAY],
  ['ASAP', 7 * DAY + DAY / 6],
  ['Tomorrow', 8.5 * DAY - 1000],
])('a task due %s closes on time, and its bids are rejected', (dueDate, ms) => {
  const world = openTask({ dueDate });
  expect(around(world, ms)).toEqual(['open', 'closed']);
  expect(world.bid()).toMatchObject({ status: 'rejected', rejectedBecause: 'task-closed' });
});

test('a task that arrives after its deadline gets seven days from its arrival', () => {
  const world = STAGES.cancelled();
  world.chosenAgo = 20 * DAY;
  expect(around(world.do('creator', 'task.reopen', { ...TASK, dueDate: 'Today' }), 7 * DAY)).toEqual([
    'open',
    'closed',
  ]);
});

test('a new deadline moves the closing, and another edit does not', () => {
  const world = openTask({ dueDate: 'ASAP' })
    .wait(5 * DAY)
    .do('creator', 'task.edit', { ...TASK, dueDate: 'Flexible' });
  world.wait(10 * DAY).do('creator', 'task.edit', { ...TASK, title: 'Other' });
  expect(around(world, 20 * DAY)).toEqual(['open', 'closed']);
});

test('work that is marked done completes after 14 days', () => {
  expect(around(STAGES.done(), 14 * DAY)).toEqual(['active', 'completed']);
});

test('asking for changes stops the 14 days, and marking it done again starts them afresh', () => {
  const world = STAGES.done()
    .wait(13 * DAY)
    .do('creator', 'job.requestChanges', { ...TASK, reason: 'The attic' });
  expect(world.wait(100 * DAY).task.status).toBe('active');
  expect(around(world.do('doer', 'job.finish', TASK), 14 * DAY)).toEqual(['active', 'completed']);
});

test.each(['assigned', 'active', 'completed', 'cancelled', 'calledOff'])(
  'no timer moves a task that is %s',
  (stage) => {
    const world = STAGES[stage]();
    const { status } = world.task;
    expect(world.wait(400 * DAY).task.status).toBe(status);
  },
);
