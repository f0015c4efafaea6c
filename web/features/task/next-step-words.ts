import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { stageOf } from '../../../shared/domain/tasks/lifecycle';
import type { Instant } from '../../../shared/values/time/time';
import { otherParty } from '../../domain/hires/job-parties';
import { invitationWords } from '../../domain/invitations/invitation-words';
import { openRequest, type TaskRows } from '../../domain/tasks/task-rows';
import { momentLabel } from '../../domain/time/date-labels';
import { firstNameOf } from '../../words/names';
import { t } from '../../words/t';

type Party = AgreementView['doer' | 'creator'];

export interface NextStepWords {
  title: string;
  text?: string;
  quote?: string;
}

function disputeOpened(byMe: boolean, other: Party, date: string): string {
  if (byMe) return t('You opened this dispute on {date}.', { date });
  return other.absent === 'deleted'
    ? t('The other party opened this dispute on {date}.', { date })
    : t('{name} opened this dispute on {date}.', { name: firstNameOf(other), date });
}

function absenceTitle(hired: boolean, { absent }: Party): string {
  if (absent === 'deleted')
    return hired ? t('The task creator has deleted their account') : t('The doer has deleted their account');
  return hired ? t('The task creator is not available') : t('The doer is not available');
}

function jobWords(rows: TaskRows, agreement: AgreementView, userId: string, now: Instant): NextStepWords {
  const hired = userId === agreement.doerId;
  const other = otherParty(agreement, userId);
  const name = firstNameOf(other);
  if (agreement.endedAt) {
    return {
      title: t('This job is complete'),
      text: t('job::Completed on {date}.', { date: momentLabel(agreement.endedAt, now) }),
    };
  }
  if (agreement.disputedAt && agreement.dispute) {
    const { openedBy, reason } = agreement.dispute;
    const unsent = rows.events.some(({ view, waiting }) => view.type === 'disputed' && waiting !== undefined);
    return {
      title: unsent ? t('Your dispute is waiting to send') : t('Waiting for an admin'),
      quote: reason,
      text: unsent
        ? t('The job stands still from the moment that it reaches the server.')
        : `${disputeOpened(openedBy === userId, other, momentLabel(agreement.disputedAt, now))} ${t('The job stands still, and will not complete by itself, until an admin decides.')}`,
    };
  }
  const timer =
    agreement.completesAt &&
    t('With no answer, it completes by itself on {date}.', { date: momentLabel(agreement.completesAt, now) });
  if (other.absent) {
    return {
      title: absenceTitle(hired, other),
      text: timer ? `${t('The work is marked as done.')} ${timer}` : t('The job stands until you end it.'),
    };
  }
  if (timer) {
    return hired
      ? {
          title: t('Waiting for {creator} to confirm', { creator: name }),
          text: `${t('You marked the work as done.')} ${timer}`,
        }
      : {
          title: t('{doer} marked the work as done', { doer: name }),
          text: `${t('Check it, then confirm or ask for changes.')} ${timer}`,
        };
  }
  if (!agreement.startedAt) {
    return hired
      ? {
          title: t('The job is yours'),
          text: t('Let {creator} know when you begin. This works without signal too.', { creator: name }),
        }
      : {
          title: t('Waiting for {doer} to start', { doer: name }),
          text: t('You will see here when the work begins, and when it is done.'),
        };
  }
  const request = openRequest(rows, agreement);
  const text = hired
    ? t('Mark it as done when you have finished.')
    : t('You are asked to confirm once it is marked as done.');
  if (request)
    return {
      title: hired ? t('{creator} asked for changes', { creator: name }) : t('You asked for changes'),
      quote: request.note,
      text,
    };
  return { title: hired ? t('Work is under way') : t('{doer} is working on it', { doer: name }), text };
}

function endedWords(rows: TaskRows, userId: string): NextStepWords | null {
  const { creatorId, invitedDoer, invitedDoerId, status, removed } = rows.task.view;
  const mine = creatorId === userId;
  const text = mine && !removed ? t('You can reopen it with a new deadline.') : undefined;
  if (rows.calledOff) return mine ? { title: t('Nobody is hired now'), text } : null;
  if (!mine && invitedDoerId !== userId) return null;
  if (status === 'cancelled') return { title: t('This task was canceled'), text };
  const ending = rows.events.at(-1)?.view.type;
  if (ending === 'invitation-ended') return { title: t('This invitation has ended'), text };
  if (ending !== 'declined') return { title: t('This task closed with nobody hired'), text };
  if (!mine) return { title: t('You declined the invitation'), text };
  const doer = invitedDoer?.absent !== 'deleted' && invitedDoer?.firstName;
  return {
    title: doer ? t('{doer} declined the invitation', { doer }) : t('The doer declined the invitation'),
    text,
  };
}

const biddingWords = ({ bids }: TaskRows): NextStepWords =>
  bids.some(({ view }) => view.status === 'pending')
    ? { title: t('Choose who to hire'), text: t('Accept a bid, or counter with another price.') }
    : { title: t('Waiting for bids'), text: t('You are told as soon as one arrives.') };

/** Where the task stands for this user. Null when the rest of the page says it all. */
export function nextStepWords(rows: TaskRows, userId: string, now: Instant): NextStepWords | null {
  if (rows.agreement) return jobWords(rows, rows.agreement, userId, now);
  const stage = stageOf(rows.task.view);
  if (stage === 'invited') return invitationWords(rows, userId, now);
  if (stage === 'open') return rows.task.view.creatorId === userId ? biddingWords(rows) : null;
  return stage === 'cancelled' || stage === 'closed' ? endedWords(rows, userId) : null;
}
