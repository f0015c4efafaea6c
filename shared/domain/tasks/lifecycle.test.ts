import { describe, expect, test } from 'vitest';
import { bidFields } from '../../../tests/support/api-client';
import { BID, STAGES, TASK } from '../../../tests/support/world';
import { can, stageOf } from './lifecycle';
import { currentAgreement } from './steps';

const NEW_BID = { ...TASK, bidId: 'new' };

const ACTIONS = {
  edit: ['task.edit', { ...TASK, title: 'Other' }],
  'edit-address': ['task.edit', { ...TASK, accessNotes: 'Side gate' }],
  bid: ['bid.place', bidFields(NEW_BID)],
  accept: ['bid.accept', BID],
  take: ['task.take', NEW_BID],
  decline: ['task.decline', TASK],
  publish: ['task.publish', TASK],
  cancel: ['task.cancel', TASK],
  start: ['job.start', TASK],
  finish: ['job.finish', TASK],
  'request-changes': ['job.requestChanges', { ...TASK, reason: 'The attic too' }],
  complete: ['job.complete', TASK],
  'call-off': ['job.callOff', { ...TASK, reason: 'The van broke down' }],
  reopen: ['task.reopen', TASK],
};

/** Stage, action, who, and the stage after it. Every combination that is not here must be refused. */
const ALLOWED = `
  open       edit             creator   open
  open       edit-address     creator   open
  open       bid              doer      open
  open       bid              rival     open
  open       bid              stranger  open
  open       accept           creator   assigned
  open       cancel           creator   cancelled
  invited    edit             creator   invited
  invited    edit-address     creator   invited
  invited    bid              doer      invited
  invited    accept           creator   assigned
  invited    take             doer      assigned
  invited    decline          doer      closed
  invited    publish          creator   open
  invited    cancel           creator   cancelled
  assigned   edit-address     creator   assigned
  assigned   start            doer      active
  assigned   finish           doer      done
  assigned   complete         creator   completed
  assigned   call-off         creator   cancelled
  assigned   call-off         doer      cancelled
  active     edit-address     creator   active
  active     finish           doer      done
  active     complete         creator   completed
  active     call-off         creator   cancelled
  active     call-off         doer      cancelled
  done       edit-address     creator   done
  done       request-changes  creator   active
  done       complete         creator   completed
  done       call-off         creator   cancelled
  done       call-off         doer      cancelled
  cancelled  reopen           creator   open
  calledOff  reopen           creator   open
  closed     reopen           creator   open`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(/ +/));

const agreementIn = (world) => currentAgreement(world.rows.within('agreements', TASK.taskId));

describe.each(Object.keys(STAGES))('a task that is %s', (stage) => {
  test.each(Object.keys(ACTIONS))('%s', (action) => {
    for (const who of ['creator', 'doer', 'rival', 'stranger']) {
      const world = STAGES[stage]();
      // A doer has one live bid, which is not the lifecycle's concern.
      if (action === 'bid')
        for (const bidId of ['bid', 'rival-bid']) world.try(who, 'bid.withdraw', { ...TASK, bidId });
      const expected =
        ALLOWED.find((row) => row.slice(0, 3).join() === [stage, action, who].join())?.[3] ?? 'refused';
      const buttonShown = can(world.task, action, who, agreementIn(world));

      const refusal = world.try(who, ...ACTIONS[action]);

      expect(refusal ? 'refused' : stageOf(world.task, agreementIn(world)), who).toBe(expected);
      expect(buttonShown, who).toBe(!refusal);
    }
  });
});

describe.each([
  ['bid.edit', 'doer', 'pending'],
  ['bid.confirm', 'doer', 'pending'],
  ['bid.withdraw', 'doer', 'withdrawn'],
  ['bid.decline', 'creator', 'rejected'],
  ['bid.accept', 'creator', 'accepted'],
])('%s', (mutation, allowed, to) => {
  test.each([
    ['pending', () => STAGES.open()],
    ['accepted', () => STAGES.assigned()],
    ['withdrawn', () => STAGES.open().do('doer', 'bid.withdraw', BID)],
    ['rejected', () => STAGES.open().do('creator', 'bid.decline', BID)],
  ])('on a bid that is %s', (from, make) => {
    for (const who of ['creator', 'doer', 'rival', 'stranger']) {
      const world = make();
      const refusal = world.try(who, mutation, BID);
      const expected =
        who !== allowed ? ['forbidden', from] : from === 'pending' ? [undefined, to] : ['conflict', from];
      expect([refusal?.code, world.bid().status], who).toEqual(expected);
    }
  });
});
