import { fullName } from '../../../shared/people/profile';
import type { TaskEvent, TaskEventType } from '../../../shared/tasks/task';
import { views, type TaskRows } from '../../data/task-rows';

const WORDS: Record<TaskEventType, (actor: string, bid: string) => string> = {
  posted: (actor) => `${actor} posted the task`,
  edited: (actor) => `${actor} edited the task`,
  cancelled: (actor) => `${actor} cancelled the task`,
  expired: () => 'The task closed with nobody hired',
  reopened: (actor) => `${actor} reopened the task`,
  'made-public': (actor) => `${actor} made the task public`,
  declined: (actor) => `${actor} declined the invitation`,
  taken: (actor) => `${actor} took the task`,
  'bid-placed': (actor) => `${actor} placed a bid`,
  'bid-edited': (actor) => `${actor} edited the bid`,
  'bid-confirmed': (actor) => `${actor} confirmed the bid`,
  'bid-withdrawn': (actor) => `${actor} withdrew the bid`,
  'bid-declined': (actor, bid) => `${actor} declined ${bid}`,
  'bid-accepted': (actor, bid) => `${actor} accepted ${bid}`,
  started: (actor) => `${actor} started work`,
  'marked-done': (actor) => `${actor} marked the work as done`,
  'changes-requested': (actor) => `${actor} asked for changes`,
  completed: (actor) => (actor ? `${actor} confirmed completion` : 'The job completed by itself'),
  'called-off': (actor) => `${actor} called off the job`,
  'taken-down': () => 'An admin took the task down',
};

export function eventTitle({ type, actorId, bidId }: TaskEvent, rows: TaskRows, userId: string): string {
  const { creator, invitedDoer } = rows.task.view;
  const bids = views(rows.bids);
  const person = [creator, invitedDoer, ...bids.map(({ doer }) => doer)].find((tag) => tag?.id === actorId);
  // A task that has been made public no longer names the doer who was invited.
  const named = person ? fullName(person) : 'The invited doer';
  const actor = actorId === userId ? 'You' : actorId ? named : '';
  const bidder = bids.find(({ id }) => id === bidId)?.doer;
  return WORDS[type](actor, bidder && bidder.id !== userId ? `the bid from ${fullName(bidder)}` : 'your bid');
}
