import { describe, expect, test } from 'vitest';
import { bidFields, taskFields } from '../../../tests/support/api-client';
import { BID, openTask, RIVAL_BID, STAGES, TASK, World } from '../../../tests/support/world';
import { SYSTEM } from '../../kernel/mutation';
import { MUTATIONS, type MutationName } from '../../registry/mutations';
import { partingWork } from '../accounts/deletion';
import { jobStatus } from '../hires/receipt';
import { endDealings } from '../trust/end-dealings';

const at =
  (stage: keyof typeof STAGES, ...steps: [string, string, object][]) =>
  () =>
    steps.reduce((world, step) => world.do(...step), STAGES[stage]());

const SLOT = { ...TASK, startsAt: '2026-06-01T10:00Z' };
const CHANGE = { ...TASK, changeId: 'change', amount: '200' };
const QUESTION = { ...TASK, questionId: 'question', content: 'Ladder?' };
const COUNTER = { ...BID, amount: '90' };
const WHY = { ...TASK, reason: 'Because' };
const DOER = { personId: 'doer' };
const HELLO = { messageId: 'hello', receiverId: 'creator', content: 'Hello' };

const [ALWAYS, NEVER, WHILE_THERE] = ['blocking blocked suspended deleted', '', 'blocking blocked'];

/**
 * Every mutation, by the creator or the doer, and when it still passes: the actor is `blocking` the other, is `blocked`
 * by them, or the other is `suspended` or `deleted`. It is tried before the server has ended anything between the two.
 */
const TABLE: Record<MutationName, [actor: string, world: () => World, input: object, passes: string]> = {
  'profile.edit': ['doer', at('open'), { firstName: 'Dan' }, ALWAYS],
  'edit.dismiss': ['doer', at('open'), { versionId: 'any' }, ALWAYS],
  'person.block': ['creator', at('open'), DOER, 'blocking blocked suspended'],
  'person.unblock': ['creator', at('open'), DOER, ALWAYS],
  'person.favourite': ['creator', at('open'), DOER, 'blocked suspended'],
  'person.unfavourite': ['creator', at('open'), DOER, ALWAYS],
  'report.submit': ['doer', at('open'), { kind: 'task', targetId: 'task', reason: 'Spam or scam' }, ALWAYS],
  'task.post': ['creator', at('open'), taskFields({ taskId: 'other', invitedDoerId: 'doer' }), NEVER],
  'task.edit': ['creator', at('invited'), { ...TASK, title: 'Read this' }, NEVER],
  'task.cancel': ['creator', at('invited'), TASK, ALWAYS],
  'task.reopen': ['creator', at('invited', ['creator', 'task.cancel', TASK]), TASK, NEVER],
  'task.take': ['doer', at('invited'), { ...TASK, bidId: 'taken' }, NEVER],
  'task.decline': ['doer', at('invited'), TASK, ALWAYS],
  'task.publish': ['creator', at('invited'), TASK, ALWAYS],
  'series.stop': ['creator', () => openTask({ repeat: 'weekly' }), { seriesId: 'task' }, ALWAYS],
  'question.ask': ['doer', at('open'), QUESTION, NEVER],
  'question.answer': ['creator', at('open', ['doer', 'question.ask', QUESTION]), QUESTION, NEVER],
  'question.remove': ['creator', at('open', ['doer', 'question.ask', QUESTION]), QUESTION, ALWAYS],
  'job.start': ['doer', at('assigned'), TASK, ALWAYS],
  'job.finish': ['doer', at('active'), TASK, ALWAYS],
  'job.requestChanges': ['creator', at('done'), WHY, WHILE_THERE],
  'job.complete': ['creator', at('done'), TASK, ALWAYS],
  'job.callOff': ['doer', at('active'), WHY, ALWAYS],
  'job.dispute': ['creator', at('done'), WHY, ALWAYS],
  'job.markPaid': ['creator', at('done'), TASK, ALWAYS],
  'proof.save': ['doer', at('active'), { ...TASK, note: 'Dry' }, ALWAYS],
  'appointment.propose': ['doer', at('assigned'), SLOT, WHILE_THERE],
  'appointment.accept': ['doer', at('assigned', ['creator', 'appointment.propose', SLOT]), TASK, WHILE_THERE],
  'appointment.cancel': [
    'doer',
    at('assigned', ['creator', 'appointment.propose', SLOT]),
    { ...TASK, proposal: true },
    ALWAYS,
  ],
  'change.propose': ['doer', at('active'), CHANGE, WHILE_THERE],
  'change.accept': ['doer', at('active', ['creator', 'change.propose', CHANGE]), TASK, WHILE_THERE],
  'change.decline': ['doer', at('active', ['creator', 'change.propose', CHANGE]), TASK, ALWAYS],
  'review.submit': [
    'doer',
    at('completed'),
    { ...TASK, reviewId: 'review', rating: 1 },
    'blocking blocked suspended',
  ],
  'bid.place': [
    'doer',
    at('open', ['doer', 'bid.withdraw', BID]),
    bidFields({ ...TASK, bidId: 'again' }),
    NEVER,
  ],
  'bid.edit': ['doer', at('open'), { ...BID, message: 'Read this' }, NEVER],
  'bid.confirm': ['doer', at('open'), BID, NEVER],
  'bid.withdraw': ['doer', at('open'), BID, ALWAYS],
  'bid.decline': ['creator', at('open'), BID, ALWAYS],
  'bid.accept': ['creator', at('open'), BID, NEVER],
  'bid.counter': ['creator', at('open'), COUNTER, NEVER],
  'bid.withdrawCounter': ['creator', at('open', ['creator', 'bid.counter', COUNTER]), BID, NEVER],
  'bid.acceptCounter': ['doer', at('open', ['creator', 'bid.counter', COUNTER]), BID, NEVER],
  'message.send': ['doer', at('active'), HELLO, NEVER],
  'conversation.read': [
    'creator',
    at('open', ['doer', 'message.send', HELLO]),
    { conversationId: 'creator~doer' },
    ALWAYS,
  ],
  'notification.read': ['doer', at('open'), { seen: [] }, ALWAYS],
};

function setStatus(world: World, id: string, status: string) {
  world.rows.apply({ changes: { profiles: [{ ...world.rows.get('profiles', id), status }] } });
  return world;
}

const PARTINGS = {
  blocking: (world, actor, other) => world.do(actor, 'person.block', { personId: other }),
  blocked: (world, actor, other) => world.do(other, 'person.block', { personId: actor }),
  suspended: (world, _, other) => setStatus(world, other, 'suspended'),
  deleted: (world, _, other) => setStatus(world, other, 'deleted'),
};

test.each(Object.keys(MUTATIONS))('%s after a block, a suspension or a deletion', (name) => {
  const [actor, make, input, passes] = TABLE[name];
  const other = actor === 'doer' ? 'creator' : 'doer';
  expect(make().try(actor, name, input)).toBeNull();
  const passed = Object.keys(PARTINGS).filter(
    (how) => !PARTINGS[how](make(), actor, other).try(actor, name, input),
  );
  expect(passed.join(' ')).toBe(passes);
  for (const status of ['suspended', 'deleted'])
    expect(setStatus(make(), actor, status).try(actor, name, input).code).toBe('forbidden');
});

describe.each(['blocking', 'blocked', 'suspended'])('once the server has dealt with: %s', (how) => {
  const parted = (world) =>
    PARTINGS[how](world, 'creator', 'doer').do(SYSTEM, endDealings, TASK).do(SYSTEM, endDealings, TASK);

  test('the doer’s pending bid ends, and no other', () => {
    const world = parted(STAGES.open());
    expect([world.bid().rejectedBecause, world.bid(RIVAL_BID).status]).toEqual(['unavailable', 'pending']);
  });

  test('an invitation ends, and a standing order passes on', () => {
    expect(parted(STAGES.invited()).task.status).toBe('closed');
    const standingOrder = { doerIds: ['doer', 'rival'], hours: 2 };
    const world = parted(new World().do('creator', 'task.post', taskFields({ ...TASK, standingOrder })));
    expect(world.task).toMatchObject({ status: 'open', invitedDoerId: 'rival' });
  });

  test('a job goes on, with one warning of a suspension', () => {
    const world = parted(STAGES.active());
    const warnings = world.rows.within('taskEvents', 'task').filter(({ type }) => type === 'party-suspended');
    expect([world.task.status, warnings.length]).toEqual(['active', how === 'suspended' ? 1 : 0]);
  });
});

test.each([
  ['active', 'creator', 'called-off'],
  ['active', 'doer', 'called-off'],
  ['done', 'creator', 'completed'],
  ['done', 'doer', 'done'],
  ['paid', 'creator', 'completed'],
  ['paid', 'doer', 'done'],
])('a job that is %s when its %s leaves is then %s', (stage, leaver, status) => {
  const world = stage === 'paid' ? STAGES.assigned().do('creator', 'job.markPaid', TASK) : STAGES[stage]();
  for (const { mutation, input } of partingWork(world.rows, 'task', leaver))
    world.do(leaver, mutation, input);
  expect(jobStatus(world.rows.get('agreements', 'bid'))).toBe(status);
});
