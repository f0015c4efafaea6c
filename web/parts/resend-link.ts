import type { NotSentEntry } from '../store/replica';

/** The address of the form that can edit a refused entry, or null for work that has no form. */
export function resendLink(entry: NotSentEntry): string | null {
  const resend = `resend=${entry.n}`;
  switch (entry.name) {
    case 'task.post':
      return `/post-task?${resend}`;
    case 'task.edit':
    case 'bid.place':
    case 'bid.edit':
      return `/task/${entry.input.taskId}?${resend}`;
    case 'message.send': {
      const { receiverId, taskId } = entry.input;
      return `/messages?user=${receiverId}${taskId ? `&task=${taskId}` : ''}&${resend}`;
    }
    default:
      return null;
  }
}
