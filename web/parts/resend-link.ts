import { alertFields } from '../../shared/alerts/inputs';
import { taskPath } from '../../shared/tasks/task-path';
import type { NotSentEntry } from '../store/replica';
import { threadPath } from './thread-path';

const SAVED_AT_ONCE = ['userType', 'pictureId', 'portfolioIds'];

/** The address of the form that can edit a refused entry, or null for work that has no form. */
export function resendLink(entry: NotSentEntry): string | null {
  const resend = `resend=${entry.n}`;
  switch (entry.name) {
    case 'profile.edit':
      if (SAVED_AT_ONCE.some((field) => field in entry.input)) return null;
      if (Object.keys(alertFields).some((field) => field in entry.input))
        return `/notifications?tab=preferences&${resend}`;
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
