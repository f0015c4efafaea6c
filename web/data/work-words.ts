import type { MutationName } from '../../shared/model/mutations';

interface Words {
  /** What the work is called in the list of waiting and refused work. */
  label: string;
  /** The toast once the server has it. Work without one is sent quietly. */
  sent?: { title: string; description?: string };
  failed: string;
}

export const WORK_WORDS: Record<MutationName, Words> = {
  'profile.edit': {
    label: 'Profile change',
    sent: { title: 'Profile updated' },
    failed: 'Failed to update profile',
  },
  'task.post': {
    label: 'New task',
    sent: { title: 'Task posted!', description: 'Doers can now bid on it.' },
    failed: 'Failed to post task',
  },
  'task.edit': { label: 'Task edit', sent: { title: 'Task updated' }, failed: 'Failed to update task' },
  'task.cancel': {
    label: 'Task cancellation',
    sent: { title: 'Task cancelled' },
    failed: 'Failed to cancel task',
  },
  'bid.place': {
    label: 'Bid',
    sent: { title: 'Bid submitted!', description: 'Your bid has been sent to the task creator.' },
    failed: 'Failed to submit bid',
  },
  'bid.edit': { label: 'Bid edit', sent: { title: 'Bid updated' }, failed: 'Failed to update bid' },
  'bid.confirm': {
    label: 'Bid confirmation',
    sent: { title: 'Bid confirmed' },
    failed: 'Failed to confirm bid',
  },
  'bid.withdraw': {
    label: 'Bid withdrawal',
    sent: { title: 'Bid withdrawn' },
    failed: 'Failed to withdraw bid',
  },
  'bid.accept': {
    label: 'Accepting a bid',
    sent: { title: 'Bid accepted', description: 'The task is assigned.' },
    failed: 'Failed to accept bid',
  },
  'message.send': { label: 'Message', failed: 'Failed to send message' },
  'conversation.read': { label: 'Read mark', failed: 'Failed to mark messages as read' },
};
