import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { ANYWHERE, areaFeed, onRequest, userFeed } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';
import type { Bid } from '../bids/bid';
import { AGREED_TASK_FIELDS, OFFER_FIELDS, type Agreement } from '../hires/agreement';
import type { Proof } from '../hires/proof';
import type { Question } from '../questions/question';
import { publishReview } from '../reviews/publish';
import { isOpenTo, type Task, type TaskEvent, type TaskEventType } from './task';
import type { Turn } from './turn';

function countBidders(task: Task, bids: Bid[]): number {
  const counted = bids.filter(({ status }) =>
    task.status === 'open' ? status === 'pending' : status !== 'withdrawn',
  );
  return new Set(counted.map((bid) => bid.doerId)).size;
}

/** A public task is in its area while it is open. After that, its link still works. */
function publicFeeds(rows: RowSet, task: Task): string[] {
  const creatorStatus = rows.get('profiles', task.creatorId)?.status ?? 'active';
  if (task.invitedDoerId || task.removed || creatorStatus !== 'active') return [];
  return [task.status === 'open' ? areaFeed(task) : onRequest(ANYWHERE)];
}

const taskView = (rows: RowSet, task: Task) => ({
  ...pick(task, ['id', 'creatorId', 'invitedDoerId', 'budget', 'latitude', 'longitude']),
  ...pick(task, ['images', 'status', 'removed', 'termsRevision', 'offerEndsAt', 'closesAt', 'createdAt']),
  ...pick(task, AGREED_TASK_FIELDS),
  creator: rows.tag(task.creatorId, { ratedAs: task.status === 'open' && 'creator' }),
  invitedDoer: task.invitedDoerId ? rows.tag(task.invitedDoerId) : null,
});

const bidView = (rows: RowSet, bid: Bid) => ({
  ...pick(bid, ['id', 'taskId', 'doerId', 'status', 'rejectedBecause']),
  ...pick(bid, ['revision', 'termsRevision', 'counters', 'validUntil', 'createdAt']),
  ...pick(bid, OFFER_FIELDS),
  doer: rows.tag(bid.doerId, { ratedAs: bid.status === 'pending' && 'doer' }),
});

const agreementView = (rows: RowSet, agreement: Agreement) => ({
  ...pick(agreement, ['id', 'taskId', 'creatorId', 'doerId', 'task', 'offer', 'feePercent', 'fee']),
  ...pick(agreement, ['status', 'createdAt', 'startedAt', 'markedDoneAt', 'completesAt', 'endedAt']),
  ...pick(agreement, ['calledOffBy', 'calledOffReason', 'reviewsCloseAt']),
  ...pick(agreement, ['appointment', 'proposedAppointment', 'remindAt', 'changeOrders']),
  ...pick(agreement, ['dispute', 'disputedAt', 'paid']),
  creator: rows.tag(agreement.creatorId),
  doer: rows.tag(agreement.doerId),
});

const eventView = (event: TaskEvent) => ({
  ...pick(event, ['id', 'taskId', 'position', 'type', 'actorId', 'bidId']),
  ...pick(event, ['revision', 'changes', 'note', 'slot', 'writtenAt', 'createdAt']),
});

const questionView = (rows: RowSet, question: Question) => ({
  ...pick(question, ['id', 'taskId', 'askerId', 'content', 'answer', 'answeredAt', 'removed', 'createdAt']),
  asker: rows.tag(question.askerId),
});

const proofView = (proof: Proof) => ({
  ...pick(proof, ['id', 'taskId', 'agreementId', 'item', 'done', 'note', 'before', 'after', 'doneAt']),
  ...pick(proof, ['otherNotes', 'changedAt', 'late']),
});

const turnView = (rows: RowSet, turn: Turn) => ({
  ...pick(turn, ['id', 'taskId', 'position', 'doerId', 'minutes', 'status']),
  doer: turn.doerId ? rows.tag(turn.doerId) : null,
});

/** A doer learns how their own turn ended, and nothing of its place in the order. */
const publishEndedTurn = ({ taskId, doerId, status }: Turn) =>
  doerId && (status === 'declined' || status === 'lapsed')
    ? publishTo([userFeed(doerId)], 'turns', {
        ...{ id: `${taskId}~to~${doerId}`, taskId, doerId, status },
        ...{ position: 0, minutes: 0, doer: null },
      })
    : [];

/** They would tell a doer that they were not the first choice. */
const CREATOR_ONLY: TaskEventType[] = ['offer-passed', 'offer-opened'];

export function publishTask(rows: RowSet, taskId: string): Publication[] {
  const task = rows.get('tasks', taskId);
  if (!task) return [];
  const bids = rows.within('bids', taskId);
  const agreements = rows.within('agreements', taskId);
  const address = rows.get('addresses', taskId);
  const count = countBidders(task, bids);

  // A doer whose turn under a standing order is over loses the task while it is private to the next.
  const creatorAnd = (...ids: (string | null | undefined)[]) =>
    [task.creatorId, ...ids].flatMap((id) => (id && isOpenTo(task, id) ? userFeed(id) : []));
  const parties = creatorAnd(task.invitedDoerId, ...bids.map((bid) => bid.doerId));
  const everyone = [...parties, ...publicFeeds(rows, task)];
  // Another doer's question on a private task would show who was asked first.
  const readersOf = ({ askerId }: Question) =>
    task.invitedDoerId && askerId !== task.creatorId ? creatorAnd(askerId) : everyone;
  const hired = agreements.find(({ status }) => status === 'live');

  return [
    ...publishTo(everyone, 'tasks', taskView(rows, task)),
    ...(count ? publishTo(everyone, 'bidCounts', { id: taskId, count }) : []),
    ...(address
      ? publishTo(
          creatorAnd(hired?.doerId),
          'addresses',
          pick(address, ['id', 'streetAddress', 'accessNotes']),
        )
      : []),
    ...bids.flatMap((bid) => publishTo(creatorAnd(bid.doerId), 'bids', bidView(rows, bid))),
    ...agreements.flatMap((one) => publishTo(creatorAnd(one.doerId), 'agreements', agreementView(rows, one))),
    ...rows
      .within('questions', taskId)
      .filter(({ removed }) => !removed)
      .flatMap((question) => publishTo(readersOf(question), 'questions', questionView(rows, question))),
    ...rows
      .within('proofs', taskId)
      .flatMap((proof) =>
        publishTo(creatorAnd(rows.get('agreements', proof.agreementId)?.doerId), 'proofs', proofView(proof)),
      ),
    ...rows.within('turns', taskId).flatMap((turn) => publishTo(creatorAnd(), 'turns', turnView(rows, turn))),
    ...rows.within('turns', taskId).flatMap(publishEndedTurn),
    ...rows.within('reviews', taskId).flatMap((review) => publishReview(rows, review)),
    ...rows.within('taskEvents', taskId).flatMap((event) => {
      const audience = CREATOR_ONLY.includes(event.type)
        ? creatorAnd()
        : event.bidId
          ? creatorAnd(rows.get('bids', event.bidId)?.doerId)
          : parties;
      return publishTo(audience, 'taskEvents', eventView(event));
    }),
  ];
}
