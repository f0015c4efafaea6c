import type { Bid } from '../bids/bid';
import { pick } from '../model/fields';
import type { Context, Effects } from '../model/mutation';
import type { RowSet } from '../model/row-set';
import { splitFee } from '../money/money';
import { AGREED_TASK_FIELDS, OFFER_FIELDS, type Agreement } from './agreement';
import { record } from './history';
import { rejectPendingBids } from './steps';
import type { Task } from './task';

/** Stores an assigned task and its accepted bid, freezes their terms, and rejects the other bids. */
export function hire(rows: RowSet, task: Task, bid: Bid, context: Context): Effects {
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
  };
  const rivals = rejectPendingBids(rows, task.id, 'other-hired').filter(({ id }) => id !== bid.id);
  return {
    changes: {
      tasks: [task],
      bids: [bid, ...rivals],
      agreements: [agreement],
      taskEvents: [record(rows, task.id, 'bid-accepted', context, { bidId: bid.id })],
    },
  };
}
