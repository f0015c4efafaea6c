import { fullName } from '../../../shared/domain/people/profile';
import type { TaskEvent } from '../../../shared/domain/tasks/history';
import { views } from '../../queries/rows';
import type { TaskRows } from '../tasks/task-rows';
import { EVENT_WORDS } from './event-words';

export function eventTitle({ type, actorId, bidId }: TaskEvent, rows: TaskRows, userId: string): string {
  const { creator, invitedDoer } = rows.task.view;
  const bids = views(rows.bids);
  const person = [creator, invitedDoer, ...bids.map(({ doer }) => doer)].find((tag) => tag?.id === actorId);
  // A task that has been made public no longer names the doer who was invited.
  const named = person ? fullName(person) : 'The invited doer';
  const actor = actorId === userId ? 'You' : actorId ? named : '';
  const bidder = bids.find(({ id }) => id === bidId)?.doer;
  return EVENT_WORDS[type](
    actor,
    bidder && bidder.id !== userId ? `the bid from ${fullName(bidder)}` : 'your bid',
  );
}
