import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../tests/examples/all';
import { taskFields } from '../../../tests/support/api-client';
import { RIVAL_BID, STAGES, TASK, World, worldAfter } from '../../../tests/support/world';
import { SYSTEM } from '../../kernel/mutation';
import { MUTATIONS } from '../../registry/mutations';
import { partingWork } from '../accounts/deletion';
import { jobStatus } from '../hires/receipt';
import { endDealings } from '../trust/end-dealings';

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

// Each is tried before the server has ended anything between the two.
test.each(Object.keys(MUTATIONS))('%s after a block, a suspension or a deletion', (name) => {
  expect(EXAMPLES, 'Give it an example in tests/examples').toHaveProperty([name]);
  const { after, by: actor, input, passes } = EXAMPLES[name];
  const make = () => worldAfter(after);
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
