import { needsConfirming } from '../../../shared/domain/bids/bid';
import { counterToAnswer, hasRunOut } from '../../../shared/domain/bids/shelf-life';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { openChangeOrder } from '../../../shared/domain/hires/job';
import { whyNoReview } from '../../../shared/domain/reviews/eligibility';
import { can, stageOf } from '../../../shared/domain/tasks/lifecycle';
import { currentAgreement } from '../../../shared/domain/tasks/steps';
import type { MutationName } from '../../../shared/registry/mutations';
import type { Instant } from '../../../shared/values/time/time';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';

/** How many things wait for this user's answer. */
export interface Attention {
  invitations: number;
  bidsToConfirm: number;
  jobsToConfirm: number;
  /** The tasks whose other party this user can still review. */
  reviewsDue: string[];
  /** The task of each counter-offer, change order and proposed time that the other party waits on. */
  counters: string[];
  changeOrders: string[];
  appointments: string[];
}

export async function readInvitations(replica: Replica) {
  const { userId } = replica.owner;
  const tasks = await replica.rows('tasks').where('view.invitedDoerId').equals(userId).toArray();
  return tasks.filter(({ view }) => can(view, 'take', userId));
}

async function readLiveJobs(replica: Replica) {
  const hired = await Promise.all(
    ['assigned', 'active'].map((status) =>
      replica
        .rows('tasks')
        .where('[view.status+view.createdAt]')
        .between([status, 0], [status, Infinity])
        .toArray(),
    ),
  );
  return Promise.all(
    hired.flat().map(async ({ id, view: task }) => {
      const agreements = await replica.rows('agreements').where('view.taskId').equals(id).toArray();
      return { task, agreement: currentAgreement(views(agreements)) };
    }),
  );
}

async function readReviewsDue(replica: Replica, now: Instant): Promise<string[]> {
  const open = await replica.rows('agreements').where('view.reviewsCloseAt').above(0).toArray();
  const taskIds = open.map(({ view }) => view.taskId);
  const reviews = views(await replica.rows('reviews').where('view.taskId').anyOf(taskIds).toArray());
  return open
    .filter(({ view }) => !whyNoReview(view, reviews, replica.owner.userId, now))
    .map(({ view }) => view.taskId);
}

/** An accept has no preview, so the outbox tells that the answer has been given. */
async function readAnswered(replica: Replica) {
  const waiting = await replica.outbox.toArray();
  return (name: MutationName, taskId: string) =>
    waiting.some((entry) => entry.name === name && 'taskId' in entry.input && entry.input.taskId === taskId);
}

async function readAttention(replica: Replica): Promise<Attention> {
  const { userId } = replica.owner;
  const now = Date.now() + ((await replica.meta.get('meta'))?.clockOffset ?? 0);
  const [invitations, bids, jobs, reviewsDue, answered] = await Promise.all([
    readInvitations(replica),
    // A device holds only the bids that its user placed or received.
    replica.rows('bids').toArray(),
    readLiveJobs(replica),
    readReviewsDue(replica, now),
    readAnswered(replica),
  ]);
  const pending = views(bids).filter(({ status }) => status === 'pending');
  const placed = pending.filter(({ doerId }) => doerId === userId);
  const tasks = await replica.rows('tasks').bulkGet(placed.map(({ taskId }) => taskId));
  const agreements = jobs.flatMap(({ agreement }) => agreement ?? []);
  const unanswered = (name: MutationName, rows: { taskId: string }[]) =>
    rows.map(({ taskId }) => taskId).filter((taskId) => !answered(name, taskId));
  return {
    // Asking another price is an answer: the next move is the creator's.
    invitations: invitations.filter(({ id }) => !placed.some(({ taskId }) => taskId === id)).length,
    bidsToConfirm: placed.filter((bid, index) => tasks[index] && needsConfirming(bid, tasks[index].view))
      .length,
    jobsToConfirm: jobs.filter(
      ({ task, agreement }) => task.creatorId === userId && stageOf(task, agreement) === 'done',
    ).length,
    reviewsDue,
    counters: unanswered(
      'bid.acceptCounter',
      pending.filter((bid) => counterToAnswer(bid, userId, now)),
    ),
    changeOrders: unanswered(
      'change.accept',
      agreements.filter((one) => isChangeAsked(one, userId, now)),
    ),
    appointments: unanswered(
      'appointment.accept',
      agreements.filter((one) => isTimeAsked(one, userId, now)),
    ),
  };
}

export const useAttention = (): Attention | undefined => useQuery(readAttention, []);

export function useAttentionCount(): number {
  const attention = useAttention();
  if (!attention) return 0;
  const { invitations, bidsToConfirm, jobsToConfirm, ...lists } = attention;
  return invitations + bidsToConfirm + jobsToConfirm + Object.values(lists).flat().length;
}

export const isTimeAsked = ({ proposedAppointment: slot }: Agreement, userId: string, now: Instant) =>
  slot && slot.proposedBy !== userId && slot.startsAt > now;

export function isChangeAsked(agreement: Agreement, userId: string, now: Instant) {
  const order = openChangeOrder(agreement);
  return order && order.proposedBy !== userId && !hasRunOut(order, now);
}
