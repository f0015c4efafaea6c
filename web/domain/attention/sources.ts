import {
  ArrowLeftRight,
  Banknote,
  CalendarClock,
  CircleAlert,
  CircleCheckBig,
  CloudUpload,
  FilePenLine,
  Gavel,
  Lock,
  MessageCircleQuestion,
  MessageSquareWarning,
  Star,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import { needsConfirming } from '../../../shared/domain/bids/bid';
import { counterToAnswer, openCounter } from '../../../shared/domain/bids/shelf-life';
import { areFeesOverdue } from '../../../shared/domain/people/fee-bill';
import { EARNINGS_PATH } from '../../../shared/domain/fees/earnings-path';
import type { Agreement, AgreementView } from '../../../shared/domain/hires/agreement';
import { jobStatus } from '../../../shared/domain/hires/receipt';
import { isContested } from '../../../shared/domain/ledger/job-money';
import { hasBlocked } from '../../../shared/domain/people/person';
import { whyNoReview } from '../../../shared/domain/reviews/eligibility';
import { asksConsent, seriesPath } from '../../../shared/domain/series/series';
import { batchTitle } from '../../../shared/domain/tasks/batch';
import type { Task } from '../../../shared/domain/tasks/task';
import { batchPath, payPath, taskPath } from '../../../shared/domain/tasks/task-path';
import { HANDLES_PATH } from '../../../shared/values/money/handle';
import type { Instant } from '../../../shared/values/time/time';
import { msg, type Message } from '../../../shared/values/words/message';
import { views } from '../../queries/rows';
import { isAutomatic } from '../../replica/automatic';
import { isRefusedUpload, isWaiting } from '../../replica/file-tables';
import { CARD_SOURCES } from '../card-payments/waiting';
import { changeAsked, timeAsked } from '../hires/asked';
import { readInvitations, withTasks, type Held } from './held';
import { jobsWhoseMoney, UNASKED_FOR } from './money';

/** One thing that waits. Those of one source that lead to the same place share a line. */
export interface Item {
  /** Where it is dealt with. Without one, that is the sync dialog. */
  to?: string;
  about?: string;
  taskId?: string;
  /** When it stops waiting by itself. */
  until?: Instant | null;
}

export interface Source {
  icon: LucideIcon;
  /** It is given the line's `count` of items. */
  words: Message;
  /** It needs no answer, and so is left out of the tab's count. */
  passive?: true;
  read: (held: Held) => Item[] | Promise<Item[]>;
}

const onTask = ({ id, title }: Task, until?: Instant | null): Item => ({
  to: taskPath(id),
  about: title,
  taskId: id,
  until,
});

const onJob = ({ taskId, task }: Agreement, until?: Instant | null): Item => ({
  to: taskPath(taskId),
  about: task.title,
  taskId,
  until,
});

const toPay = (job: Agreement, until?: Instant): Item => ({ ...onJob(job, until), to: payPath(job.taskId) });

const paysFor = ({ creatorId, disputedAt, doer }: AgreementView, userId: string) =>
  creatorId === userId && !disputedAt && doer.absent !== 'deleted';

const undecidedBids = ({ pendingBids, isQueued }: Held) =>
  pendingBids.filter(({ task }) => !isQueued(task.id, 'bid.accept', 'bid.acceptCounter'));

/** All that can wait for a user, the most pressing first. Today, its tab's count and the app's opening read this list. */
export const SOURCES: Source[] = [
  {
    icon: CircleAlert,
    words: msg('{count, plural, one {# item was} other {# items were}} not sent'),
    async read({ replica }) {
      const [work, uploads] = await Promise.all([replica.notSent.toArray(), replica.uploads.toArray()]);
      return [...work.filter((entry) => !isAutomatic(entry)), ...uploads.filter(isRefusedUpload)].map(
        () => ({}),
      );
    },
  },
  {
    icon: Lock,
    words: msg('{count, plural, one {Invitation} other {# invitations}} to answer'),
    read: async ({ replica, pendingBids, isQueued, series, userId }) =>
      views(await readInvitations(replica))
        // A batch that is offered for every visit has one line, the next source's.
        .filter(
          ({ id }) => !series.some((one) => one.batchId && one.lastTaskId === id && asksConsent(one, userId)),
        )
        // Asking another price is an answer: the next move is the creator's.
        .filter(({ id }) => !pendingBids.some(({ task }) => task.id === id) && !isQueued(id, 'task.take'))
        .map((task) => ({
          ...onTask(task, task.offerEndsAt),
          ...(task.batch && { to: batchPath(task.batch.id), about: batchTitle(task.title) }),
        })),
  },
  {
    icon: CalendarClock,
    words: msg('Repeating visits to agree to'),
    read: ({ series: all, userId, outbox }) =>
      all
        .filter((series) => asksConsent(series, userId))
        .filter(
          ({ id }) => !outbox.some(({ name, input }) => name === 'series.agree' && input.seriesId === id),
        )
        .map(({ id, title, batchId }) =>
          batchId
            ? { to: batchPath(batchId), about: batchTitle(title) }
            : { to: seriesPath(id), about: title },
        ),
  },
  {
    icon: CalendarClock,
    words: msg('Proposed time to answer'),
    read: ({ jobs, userId, now, isQueued }) =>
      jobs.flatMap((job) => {
        const slot = timeAsked(job, userId, now);
        return slot && !isQueued(job.taskId, 'appointment.accept') ? onJob(job, slot.startsAt) : [];
      }),
  },
  {
    icon: FilePenLine,
    words: msg('Change order to answer'),
    read: ({ jobs, userId, now, isQueued }) =>
      jobs.flatMap((job) => {
        const order = changeAsked(job, userId, now);
        return order && !isQueued(job.taskId, 'change.accept') ? onJob(job, order.validUntil) : [];
      }),
  },
  {
    icon: MessageSquareWarning,
    words: msg('Changes to make'),
    async read({ replica, jobs, userId }) {
      const working = jobs.filter((job) => job.doerId === userId && jobStatus(job) === 'active');
      const taskIds = working.map(({ taskId }) => taskId);
      const events = views(await replica.rows('taskEvents').where('view.taskId').anyOf(taskIds).toArray());
      return working
        .filter(({ id }) => events.some(({ type, bidId }) => type === 'changes-requested' && bidId === id))
        .map((job) => onJob(job));
    },
  },
  {
    icon: CircleCheckBig,
    words: msg('Finished work to confirm'),
    read: ({ jobs, userId }) =>
      jobs.filter((job) => job.creatorId === userId && jobStatus(job) === 'done').map((job) => onJob(job)),
  },
  ...CARD_SOURCES,
  {
    icon: CircleAlert,
    words: msg('Contested payment to settle'),
    read: async (held) =>
      (
        await jobsWhoseMoney(
          held,
          (job) => job.paymentAnswers.length > 0,
          ({ payments }) => payments.some((one) => isContested(one) && one.recordedBy === held.userId),
        )
      ).map((job) => onJob(job)),
  },
  {
    icon: Banknote,
    words: msg('Request for payment'),
    read: async (held) =>
      (
        await jobsWhoseMoney(
          held,
          (job) => paysFor(job, held.userId) && job.paymentRequest !== null,
          ({ requested, contested }) => requested > contested,
        )
      ).map((job) => toPay(job)),
  },
  {
    icon: Banknote,
    words: msg('Completed job to pay'),
    read: async (held) =>
      (
        await jobsWhoseMoney(
          held,
          (job) => paysFor(job, held.userId) && job.status === 'completed',
          ({ outstanding, requested, contested }) => !requested && outstanding > contested,
        )
      ).map((job) => toPay(job, (job.endedAt ?? 0) + UNASKED_FOR)),
  },
  {
    icon: ArrowLeftRight,
    words: msg('{count, plural, one {# counter-offer} other {# counter-offers}} to answer'),
    read: (held) =>
      undecidedBids(held).flatMap(({ row: bid, task }) => {
        const counter = counterToAnswer(bid, held.userId, held.now);
        return counter ? onTask(task, counter.validUntil ?? bid.validUntil) : [];
      }),
  },
  {
    icon: Gavel,
    words: msg('Bid to confirm, since the task changed'),
    read: ({ pendingBids, userId }) =>
      pendingBids
        .filter(({ row: bid, task }) => bid.doerId === userId && needsConfirming(bid, task))
        .map(({ row: bid, task }) => onTask(task, bid.validUntil)),
  },
  {
    icon: Gavel,
    words: msg('{count, plural, one {# bid} other {# bids}} to answer'),
    read: (held) =>
      undecidedBids(held)
        .filter(({ row: bid, task }) => task.creatorId === held.userId && !needsConfirming(bid, task))
        .filter(({ row: bid }) => !openCounter(bid, held.now))
        .map(({ row: bid, task }) => onTask(task, bid.validUntil)),
  },
  {
    icon: MessageCircleQuestion,
    words: msg('{count, plural, one {# question} other {# questions}} to answer'),
    async read({ replica, userId }) {
      const [me, own] = await Promise.all([
        replica.rows('profiles').get(userId),
        replica.rows('tasks').where('own').equals(1).primaryKeys(),
      ]);
      const questions = views(await replica.rows('questions').where('view.taskId').anyOf(own).toArray());
      const unanswered = questions.filter(
        ({ answer, asker }) =>
          !answer && asker.id !== userId && !asker.absent && !(me && hasBlocked(me.view, asker.id)),
      );
      const asked = await withTasks(replica, unanswered);
      return asked.filter(({ task }) => task.status === 'open').map(({ task }) => onTask(task));
    },
  },
  {
    icon: Wallet,
    words: msg('Your fees are overdue'),
    async read({ replica, userId, now }) {
      const me = await replica.rows('profiles').get(userId);
      return me && areFeesOverdue(me.view, now) ? [{ to: EARNINGS_PATH }] : [];
    },
  },
  {
    icon: Star,
    words: msg('Review to write'),
    async read({ replica, userId, now }) {
      const open = views(await replica.rows('agreements').where('view.reviewsCloseAt').above(0).toArray());
      const taskIds = open.map(({ taskId }) => taskId);
      const reviews = views(await replica.rows('reviews').where('view.taskId').anyOf(taskIds).toArray());
      return open
        .filter((job) => !whyNoReview(job, reviews, userId, now))
        .map((job) => onJob(job, job.reviewsCloseAt));
    },
  },
  {
    icon: Banknote,
    words: msg('{count, plural, one {# completed job is} other {# completed jobs are}} not paid in full'),
    passive: true,
    async read(held) {
      const unpaid = await jobsWhoseMoney(
        held,
        ({ doerId, status }) => doerId === held.userId && status === 'completed',
        ({ outstanding }) => outstanding > 0,
      );
      return unpaid.map(({ paymentRequest, endedAt }) => ({
        to: EARNINGS_PATH,
        until: paymentRequest ? null : (endedAt ?? 0) + UNASKED_FOR,
      }));
    },
  },
  {
    icon: Wallet,
    words: msg('Add payment details, so that you can be paid'),
    passive: true,
    async read({ replica, jobs, userId }) {
      const me = (await replica.rows('profiles').get(userId))?.view;
      const isDue = ({ doerId, markedDoneAt, offer }: Agreement) =>
        doerId === userId && (markedDoneAt !== null || offer.depositPercentage > 0);
      return me?.paymentHandles.length === 0 && !me.takesCards && jobs.some(isDue)
        ? [{ to: HANDLES_PATH }]
        : [];
    },
  },
  {
    icon: CloudUpload,
    words: msg('{count, plural, one {# item} other {# items}} waiting to send'),
    passive: true,
    async read({ replica, outbox }) {
      const uploads = await replica.uploads.toArray();
      return [...outbox.filter((entry) => !isAutomatic(entry)), ...uploads.filter(isWaiting)].map(() => ({}));
    },
  },
];
