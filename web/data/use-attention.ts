import { needsConfirming } from '../../shared/bids/bid';
import { whyNoReview } from '../../shared/reviews/eligibility';
import { currentAgreement } from '../../shared/tasks/agreement';
import { can, stageOf } from '../../shared/tasks/lifecycle';
import type { Replica } from '../store/replica';
import { useQuery } from './use-query';

/** How many things wait for this user's answer. */
export interface Attention {
  invitations: number;
  bidsToConfirm: number;
  jobsToConfirm: number;
  /** The tasks whose other party this user can still review. */
  reviewsDue: string[];
}

export async function readInvitations(replica: Replica) {
  const { userId } = replica.owner;
  const tasks = await replica.rows('tasks').where('view.invitedDoerId').equals(userId).toArray();
  return tasks.filter(({ view }) => can(view, 'take', userId));
}

async function countJobsToConfirm(replica: Replica): Promise<number> {
  const active = await replica
    .rows('tasks')
    .where('[view.status+view.createdAt]')
    .between(['active', 0], ['active', Infinity])
    .toArray();
  const mine = active.filter(({ view }) => view.creatorId === replica.owner.userId);
  const stages = await Promise.all(
    mine.map(async ({ id, view }) => {
      const agreements = await replica.rows('agreements').where('view.taskId').equals(id).toArray();
      return stageOf(view, currentAgreement(agreements.map((row) => row.view)));
    }),
  );
  return stages.filter((stage) => stage === 'done').length;
}

async function readReviewsDue(replica: Replica): Promise<string[]> {
  const open = await replica.rows('agreements').where('view.reviewsCloseAt').above(0).toArray();
  const taskIds = open.map(({ view }) => view.taskId);
  const reviews = (await replica.rows('reviews').where('view.taskId').anyOf(taskIds).toArray()).map(
    ({ view }) => view,
  );
  const now = Date.now() + ((await replica.meta.get('meta'))?.clockOffset ?? 0);
  return open
    .filter(({ view }) => !whyNoReview(view, reviews, replica.owner.userId, now))
    .map(({ view }) => view.taskId);
}

async function readAttention(replica: Replica): Promise<Attention> {
  const [invitations, bids, jobsToConfirm, reviewsDue] = await Promise.all([
    readInvitations(replica),
    replica.rows('bids').where('view.doerId').equals(replica.owner.userId).toArray(),
    countJobsToConfirm(replica),
    readReviewsDue(replica),
  ]);
  const pending = bids.map(({ view }) => view).filter(({ status }) => status === 'pending');
  const tasks = await replica.rows('tasks').bulkGet(pending.map(({ taskId }) => taskId));
  return {
    // Asking another price is an answer: the next move is the creator's.
    invitations: invitations.filter(({ id }) => !pending.some(({ taskId }) => taskId === id)).length,
    bidsToConfirm: pending.filter((bid, index) => tasks[index] && needsConfirming(bid, tasks[index].view))
      .length,
    jobsToConfirm,
    reviewsDue,
  };
}

export const useAttention = (): Attention | undefined => useQuery(readAttention, []);

export function useAttentionCount(): number {
  const attention = useAttention();
  return attention
    ? attention.invitations + attention.bidsToConfirm + attention.jobsToConfirm + attention.reviewsDue.length
    : 0;
}
