import { alertFields } from '../../../shared/domain/alert-settings/inputs';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import type { NotSentEntry } from '../../replica/replica';
import { threadPath } from '../chat/thread-path';
import { concerns } from '../people/use-profile-work';

const SAVED_AT_ONCE = ['userType', 'pictureId', 'portfolioIds'];

/** The address of the form that can edit a refused entry, or null for work that has no form. */
export function resendLink(entry: NotSentEntry): string | null {
  const resend = `resend=${entry.n}`;
  switch (entry.name) {
    case 'profile.edit':
      if (concerns(entry, SAVED_AT_ONCE)) return null;
      if (concerns(entry, Object.keys(alertFields))) return `/notifications?tab=preferences&${resend}`;
      return `/profile?tab=${'profilePrivacy' in entry.input || 'phonePrivacy' in entry.input ? 'settings' : 'doer'}&${resend}`;
    case 'task.post':
      return `/post-task?${resend}`;
    case 'task.edit':
    case 'bid.place':
    case 'bid.edit':
    case 'job.requestChanges':
    case 'job.callOff':
    case 'bid.counter':
    case 'question.ask':
    case 'question.answer':
    case 'appointment.propose':
    case 'change.propose':
    case 'job.dispute':
    case 'review.submit':
      return `${taskPath(entry.input.taskId)}?${resend}`;
    case 'message.send':
      return threadPath(entry.input.receiverId, entry.input.taskId, entry.n);
    default:
      return null;
  }
}
