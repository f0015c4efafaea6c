import { pick } from '../../kernel/fields';
import type { Context, Effects } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { splitFee } from '../../values/money/money';
import type { Bid } from '../bids/bid';
import { record } from '../tasks/history';
import { pendingBids, rejected } from '../tasks/steps';
import type { Task } from '../tasks/task';
import { AGREED_TASK_FIELDS, OFFER_FIELDS, type Agreement } from './agreement';
import { NEW_JOB } from './job';

/** Stores an assigned task and its accepted bid, freezes their terms, and rejects the other bids. */
export function hire(
  rows: RowSet,
  task: Task,
  bid: Bid,
  how: 'bid-accepted' | 'counter-accepted' | 'taken',
  context: Context,
): Effects {
  const agreement: Agreement = {
    id: bid.id,
    taskId: task.id,
    creatorId: task.creatorId,
    doerId: bid.doerId,
    task: pick(task, AGREED_TASK_FIELDS),
    offer: pick(bid, OFFER_FIELDS),
    feePercent: context.feePercent,
    fee: splitFee(bid.amount, context.feePercent).fee,
    status: 'live',
    createdAt: context.now,
    startedAt: null,
    markedDoneAt: null,
    completesAt: null,
    endedAt: null,
    calledOffBy: null,
    calledOffReason: '',
    reviewsCloseAt: null,
    ...NEW_JOB,
  };
  // An invited doer who takes the task gives up any other price that they had asked.
  const others = pendingBids(rows, task.id)
    .filter(({ id }) => id !== bid.id)
    .map((other): Bid =>
      other.doerId === bid.doerId ? { ...other, status: 'withdrawn' } : rejected(other, 'other-hired'),
    );
  return {
    changes: {
      tasks: [task],
      bids: [bid, ...others],
      agreements: [agreement],
      taskEvents: [record(rows, task.id, how, context, { bidId: bid.id })],
    },
  };
}
