import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { stageOf } from '../../../shared/domain/tasks/lifecycle';
import type { Instant } from '../../../shared/values/time/time';
import { otherParty } from '../../domain/hires/job-parties';
import { invitationWords } from '../../domain/invitations/invitation-words';
import { openRequest, type TaskRows } from '../../domain/tasks/task-rows';
import { momentLabel } from '../../domain/time/date-labels';
import { t } from '../../words/t';

export interface NextStepWords {
  title: string;
  text?: string;
  quote?: string;
}

function jobWords(rows: TaskRows, agreement: AgreementView, userId: string, now: Instant): NextStepWords {
  const hired = userId === agreement.doerId;
  const other = otherParty(agreement, userId);
  const name = other.absent === 'deleted' ? t('The other party') : other.firstName;
  if (agreement.endedAt) {
    return { title: t('This job is complete'), text: `Completed on ${momentLabel(agreement.endedAt, now)}.` };
  }
  if (agreement.disputedAt && agreement.dispute) {
    const { openedBy, reason } = agreement.dispute;
    const unsent = rows.events.some(({ view, waiting }) => view.type === 'disputed' && waiting !== undefined);
    return {
      title: unsent ? t('Your dispute is waiting to send') : t('Waiting for an admin'),
      quote: reason,
      text: unsent
        ? t('The job stands still from the moment that it reaches the server.')
        : `${openedBy === userId ? 'You' : name} opened this dispute on ${momentLabel(agreement.disputedAt, now)}. The job stands still, and will not complete by itself, until an admin decides.`,
    };
  }
  if (other.absent) {
    const who = hired ? t('The task creator') : t('The doer');
    const timer =
      agreement.completesAt &&
      `With no answer, it completes by itself on ${momentLabel(agreement.completesAt, now)}.`;
    return {
      title: `${who} ${other.absent === 'deleted' ? 'has deleted their account' : 'is not available'}`,
      text: timer ? `The work is marked as done. ${timer}` : t('The job stands until you end it.'),
    };
  }
  if (agreement.completesAt) {
    const timer = `With no answer, it completes by itself on ${momentLabel(agreement.completesAt, now)}.`;
    return hired
      ? { title: `Waiting for ${name} to confirm`, text: `You marked the work as done. ${timer}` }
      : {
          title: `${name} marked the work as done`,
          text: `Check it, then confirm or ask for changes. ${timer}`,
        };
  }
  if (!agreement.startedAt) {
    return hired
      ? {
          title: t('The job is yours'),
          text: `Let ${name} know when you begin. This works without signal too.`,
        }
      : {
          title: `Waiting for ${name} to start`,
          text: t('You will see here when the work begins, and when it is done.'),
        };
  }
  const request = openRequest(rows, agreement);
  const text = hired
    ? t('Mark it as done when you have finished.')
    : t('You are asked to confirm once it is marked as done.');
  if (request) return { title: `${hired ? name : 'You'} asked for changes`, quote: request.note, text };
  return { title: hired ? t('Work is under way') : `${name} is working on it`, text };
}

function endedWords(rows: TaskRows, userId: string): NextStepWords | null {
  const { creatorId, invitedDoer, invitedDoerId, status, removed } = rows.task.view;
  const mine = creatorId === userId;
  const text = mine && !removed ? t('You can reopen it with a new deadline.') : undefined;
  if (rows.calledOff) return mine ? { title: t('Nobody is hired now'), text } : null;
  if (!mine && invitedDoerId !== userId) return null;
  if (status === 'cancelled') return { title: t('This task was cancelled'), text };
  const ending = rows.events.at(-1)?.view.type;
  if (ending === 'invitation-ended') return { title: t('This invitation has ended'), text };
  if (ending !== 'declined') return { title: t('This task closed with nobody hired'), text };
  const doer = invitedDoer?.absent === 'deleted' ? t('The doer') : invitedDoer?.firstName;
  return { title: `${mine ? doer : 'You'} declined the invitation`, text };
}

/** Where the task stands for this user. Null when the rest of the page says it all. */
export function nextStepWords(rows: TaskRows, userId: string, now: Instant): NextStepWords | null {
  if (rows.agreement) return jobWords(rows, rows.agreement, userId, now);
  const stage = stageOf(rows.task.view);
  if (stage === 'invited') return invitationWords(rows, userId, now);
  return stage === 'cancelled' || stage === 'closed' ? endedWords(rows, userId) : null;
}
