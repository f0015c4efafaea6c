import type { Bid } from '../bids/bid';
import { publishTo, type Publication } from '../model/collections';
import { pick } from '../model/fields';
import type { RowSet } from '../model/row-set';
import { ANYWHERE, areaFeed, onRequest, userFeed } from '../sync/feeds';
import { AGREED_TASK_FIELDS, OFFER_FIELDS } from './agreement';
import type { Task } from './task';

function countBidders(task: Task, bids: Bid[]): number {
  const counted = bids.filter(({ status }) =>
    task.status === 'open' ? status === 'pending' : status !== 'withdrawn',
  );
  return new Set(counted.map((bid) => bid.doerId)).size;
}

export function publishTask(rows: RowSet, taskId: string): Publication[] {
  const task = rows.get('tasks', taskId);
  if (!task) return [];
  const bids = rows.within('bids', taskId);
  const open = task.status === 'open';

  const parties = [task.creatorId, ...bids.map((bid) => bid.doerId)].map(userFeed);
  const everyone = [...parties, open ? areaFeed(task) : onRequest(ANYWHERE)];
  const pairOf = (bidId: string) =>
    [task.creatorId, ...bids.filter(({ id }) => id === bidId).map((bid) => bid.doerId)].map(userFeed);
  const count = countBidders(task, bids);

  return [
    ...publishTo(everyone, 'tasks', {
      ...pick(task, [
        'id',
        'creatorId',
        'budget',
        'latitude',
        'longitude',
        'status',
        'termsRevision',
        'createdAt',
      ]),
      ...pick(task, AGREED_TASK_FIELDS),
      creator: rows.tag(task.creatorId, { withStanding: open }),
    }),
    ...(count ? publishTo(everyone, 'bidCounts', { id: taskId, count }) : []),
    ...bids.flatMap((bid) =>
      publishTo(pairOf(bid.id), 'bids', {
        ...pick(bid, [
          'id',
          'taskId',
          'doerId',
          'status',
          'rejectedBecause',
          'revision',
          'termsRevision',
          'createdAt',
        ]),
        ...pick(bid, OFFER_FIELDS),
        doer: rows.tag(bid.doerId, { withStanding: bid.status === 'pending' }),
      }),
    ),
    ...rows.within('agreements', taskId).flatMap((agreement) =>
      publishTo([agreement.creatorId, agreement.doerId].map(userFeed), 'agreements', {
        ...pick(agreement, ['id', 'taskId', 'creatorId', 'doerId', 'task', 'offer', 'feePercent', 'fee']),
        ...pick(agreement, ['status', 'createdAt']),
        creator: rows.tag(agreement.creatorId),
        doer: rows.tag(agreement.doerId),
      }),
    ),
    ...rows
      .within('taskEvents', taskId)
      .flatMap((event) =>
        publishTo(
          event.bidId ? pairOf(event.bidId) : parties,
          'taskEvents',
          pick(event, [
            'id',
            'taskId',
            'position',
            'type',
            'actorId',
            'bidId',
            'revision',
            'changes',
            'createdAt',
          ]),
        ),
      ),
  ];
}
