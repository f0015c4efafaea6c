import { createProfile } from '../../shared/domain/people/mutations';
import { visibleTo } from '../../shared/domain/people/visible-to';
import { runTimer } from '../../shared/domain/timers/timer-mutation';
import { SYSTEM } from '../../shared/kernel/mutation';
import { RowSet } from '../../shared/kernel/row-set';
import { MODEL } from '../../shared/registry/model';
import { MUTATIONS } from '../../shared/registry/mutations';
import { parsePhone } from '../../shared/values/phones/phone';
import { DAY } from '../../shared/values/time/time';
import { bidFields, taskFields } from './api-client';

export const TASK = { taskId: 'task' };
export const BID = { ...TASK, bidId: 'bid' };
export const RIVAL_BID = { ...TASK, bidId: 'rival-bid' };

/** A marketplace in memory, for testing rules without a database. Each person's id is their role. */
export class World {
  readonly rows = new RowSet(MODEL);
  now = Date.parse('2026-03-10T12:00:00Z');

  /** How long work waited in an outbox. */
  chosenAgo = 0;

  findPlace = () => ({ kind: 'unknown' });

  constructor() {
    for (const name of ['creator', 'doer', 'rival', 'stranger']) {
      this.do(name, createProfile, { email: `${name}@example.com`, firstName: name, lastName: 'Sample' });
    }
  }

  /** Runs a mutation, given by name or itself, and returns its refusal or null. */
  try(actorId, mutation, input) {
    const ready = (MUTATIONS[mutation] ?? mutation).prepare(input, actorId);
    if (ready.refusal) return ready.refusal;
    const context = {
      actorId,
      now: this.now,
      chosenAt: this.now - this.chosenAgo,
      queued: this.chosenAgo > 0,
      feePercent: 3,
      readPhone: parsePhone,
      findPlace: this.findPlace,
    };
    const outcome = ready.decide(this.rows, context);
    if (!outcome.refusal) this.rows.apply(outcome);
    return outcome.refusal ?? null;
  }

  do(actorId, mutation, input) {
    const refusal = this.try(actorId, mutation, input);
    if (refusal) throw new Error(refusal.message);
    return this;
  }

  /** Moves the clock and runs the task's timer. */
  wait(ms) {
    this.now += ms;
    return this.do(SYSTEM, runTimer, TASK);
  }

  get task() {
    return this.rows.get('tasks', TASK.taskId);
  }

  bid({ bidId } = BID) {
    return this.rows.get('bids', bidId);
  }

  /** The ids in a collection that someone can see of the task. */
  seenBy(userId, collection) {
    const seen = visibleTo(userId, this.rows, [{ kind: 'task', id: TASK.taskId }]);
    return seen.filter((row) => row.collection === collection).map(({ id }) => id);
  }
}

/** An open task with pending bids from the doer and the rival. */
export function openTask(fields = {}) {
  return new World()
    .do('creator', 'task.post', taskFields({ ...TASK, ...fields }))
    .do('doer', 'bid.place', bidFields(BID))
    .do('rival', 'bid.place', bidFields({ ...RIVAL_BID, amount: 175 }));
}

const ADDRESS = { streetAddress: '12 Oak St' };

/** A task at each point of its life. The doer is the one who is invited or hired. */
export const STAGES = {
  open: () => openTask(ADDRESS),
  invited: () =>
    new World()
      .do('creator', 'task.post', taskFields({ ...TASK, ...ADDRESS, invitedDoerId: 'doer' }))
      .do('doer', 'bid.place', bidFields(BID)),
  assigned: () => STAGES.open().do('creator', 'bid.accept', BID),
  active: () => STAGES.assigned().do('doer', 'job.start', TASK),
  done: () => STAGES.active().do('doer', 'job.finish', TASK),
  completed: () => STAGES.done().do('creator', 'job.complete', TASK),
  cancelled: () => STAGES.open().do('creator', 'task.cancel', TASK),
  calledOff: () => STAGES.active().do('doer', 'job.callOff', { ...TASK, reason: 'Ill' }),
  closed: () => STAGES.open().wait(60 * DAY),
};
