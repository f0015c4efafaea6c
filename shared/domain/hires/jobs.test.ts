import { expect, test } from 'vitest';
import { BID, openTask, STAGES, TASK } from '../../../tests/support/world';
import { DAY, HOUR } from '../../values/time/time';
import { stageOf } from '../tasks/lifecycle';
import { endDispute } from './disputes';

const job = (world) => world.rows.get('agreements', 'bid');
const events = (world, type) =>
  world.rows.within('taskEvents', 'task').filter((event) => event.type === type);
const CHANGE = { ...TASK, changeId: 'one', amount: '216.50', scope: 'The attic too' };
const DISPUTE = ['job.dispute', { ...TASK, reason: 'Half done' }];
const disputed = () => STAGES.done().do('creator', ...DISPUTE);

test.each([
  ['appointment.propose', { startsAt: '2026-06-01T10:00Z' }, 'creator doer', 'assigned active done'],
  ['change.propose', CHANGE, 'creator doer', 'assigned active done'],
  ['job.dispute', { reason: 'Why' }, 'creator doer', 'assigned active done'],
  ['job.markPaid', {}, 'creator doer', 'assigned active done completed calledOff disputed'],
  ['proof.save', { note: 'Dry' }, 'doer', 'assigned active done completed calledOff disputed'],
  ['question.ask', { questionId: 'q', content: 'Ladder?' }, 'creator doer rival', 'open'],
  ['job.complete', {}, 'creator', 'assigned active done'],
])('%s is for those whose turn it is', (name, input, people, stages) => {
  const { invited: _, ...others } = STAGES;
  for (const [stage, make] of Object.entries({ ...others, disputed })) {
    for (const who of ['creator', 'doer', 'rival']) {
      const allowed = people.includes(who) && stages.split(' ').includes(stage);
      expect(make().try(who, name, { ...TASK, ...input }) === null, `${who}, ${stage}`).toBe(allowed);
    }
  }
});

test('a change order binds only once the other party agrees to that very one', () => {
  const world = STAGES.active().do('doer', 'change.propose', CHANGE);
  expect(job(world).offer.amount).toBe(150_00);
  expect(world.try('doer', 'change.accept', TASK)?.code).toBe('forbidden');
  expect(world.try('creator', 'change.propose', { ...CHANGE, changeId: 'crossed' })?.message).toMatch(
    /Answer that one first/,
  );
  world.do('doer', 'change.propose', { ...CHANGE, changeId: 'two', amount: 316.5 });
  expect(world.try('creator', 'change.accept', { ...TASK, changeId: 'one' })?.message).toBe(
    'That change has already been withdrawn.',
  );
  world.do('creator', 'change.accept', { ...TASK, changeId: 'two' });
  expect(job(world)).toMatchObject({ offer: { amount: 316_50 }, fee: 9_50 });
  world.do('doer', 'change.propose', { ...CHANGE, changeId: 'three' }).do('creator', 'job.complete', TASK);
  expect(job(world).changeOrders.map(({ status }) => status)).toEqual(['withdrawn', 'agreed', 'lapsed']);
  expect(job(world).offer.amount).toBe(316_50);
});

test('an appointment stands until another is agreed, and is recalled a day and an hour before', () => {
  const world = STAGES.assigned();
  const startsAt = world.now + 2 * DAY;
  world.do('doer', 'appointment.propose', { ...TASK, startsAt });
  expect(world.try('doer', 'appointment.accept', TASK)?.code).toBe('forbidden');
  expect(world.try('creator', 'appointment.accept', { ...TASK, startsAt: startsAt + 1 })?.code).toBe(
    'conflict',
  );
  world
    .do('creator', 'appointment.accept', { ...TASK, startsAt })
    .do('creator', 'appointment.propose', { ...TASK, startsAt: startsAt + DAY });
  expect(job(world).appointment.startsAt).toBe(startsAt);
  const reminders = [DAY - 1, 1, 22 * HOUR, HOUR, DAY].map((ms) => events(world.wait(ms), 'reminded').length);
  expect(reminders).toEqual([0, 1, 1, 2, 2]);
});

test.each([
  ['completed', 'completed', 'completed'],
  ['called-off', 'cancelled', 'cancelled'],
  ['resumed', 'done', 'completed'],
])('a dispute stops the 14 days until an admin ends it as %s', (outcome, stage, later) => {
  const world = disputed().wait(60 * DAY);
  expect(stageOf(world.task, job(world))).toBe('disputed');
  expect(world.try('doer', 'job.callOff', { ...TASK, reason: 'No' })?.message).toMatch(/in dispute/);
  world.rows.apply(
    endDispute(world.rows, 'task', outcome, 'Both heard', { actorId: 'admin', now: world.now }),
  );
  expect(stageOf(world.wait(13 * DAY).task, job(world))).toBe(stage);
  expect(events(world, `dispute-${outcome}`)).toMatchObject([{ actorId: null, note: 'Both heard' }]);
  expect(world.wait(DAY).task.status).toBe(later);
});

test('proof keeps the time of the tick, and each save only what it names', () => {
  const world = openTask({ checklist: ['Roof'] }).do('creator', 'bid.accept', BID);
  world.chosenAgo = HOUR;
  world
    .do('doer', 'proof.save', { ...TASK, item: 1, done: true, beforeIds: ['photo'] })
    .do('doer', 'proof.save', { ...TASK, item: 1, note: 'Sound' });
  expect(world.rows.within('proofs', 'task')).toMatchObject([
    { done: true, note: 'Sound', doneAt: world.now - HOUR, before: [{ id: 'photo', status: 'pending' }] },
  ]);
  expect(world.try('doer', 'proof.save', { ...TASK, item: 2 })?.code).toBe('invalid');
});
