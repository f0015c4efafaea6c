import { fullName } from '../../../shared/domain/people/person';
import type { TaskEvent, TaskEventType } from '../../../shared/domain/tasks/history';
import { views } from '../../queries/rows';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';

/** `actor` is empty for what the server did by itself. */
export const EVENT_WORDS: Record<TaskEventType, (actor: string, bid: string) => string> = {
  posted: (actor) => `${actor} posted the task`,
  edited: (actor) => `${actor} edited the task`,
  cancelled: (actor) => `${actor} cancelled the task`,
  expired: () => t('The task closed with nobody hired'),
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
  completed: (actor) => (actor ? `${actor} confirmed completion` : t('The job completed by itself')),
  'called-off': (actor) => `${actor} called off the job`,
  'taken-down': () => t('An admin took the task down'),
  'offer-passed': (actor) =>
    actor ? `${actor} declined, and the offer passed on` : t('The offer passed to the next choice'),
  'offer-opened': (actor) =>
    actor ? `${actor} declined, and the task opened to everyone` : t('The task opened to everyone'),
  'bid-countered': (actor) => `${actor} made a counter-offer`,
  'counter-accepted': (actor) => `${actor} accepted the counter-offer`,
  'bid-expired': (_, bid) => `The time ran out on ${bid}`,
  'appointment-proposed': (actor) => `${actor} proposed a time`,
  'appointment-agreed': (actor) => `${actor} agreed to the time`,
  'appointment-declined': (actor) => `${actor} called off the proposed time`,
  'appointment-cancelled': (actor) => `${actor} cancelled the appointment`,
  reminded: () => t('Both were reminded of the appointment'),
  'change-proposed': (actor) => `${actor} proposed a change`,
  'change-agreed': (actor) => `${actor} agreed to the change`,
  'change-declined': (actor) => `${actor} declined the change`,
  'change-withdrawn': (actor) => `${actor} withdrew the change`,
  disputed: (actor) => `${actor} opened a dispute`,
  'dispute-completed': () => t('An admin ended the dispute and completed the job'),
  'dispute-called-off': () => t('An admin ended the dispute and called off the job'),
  'dispute-resumed': () => t('An admin ended the dispute and resumed the job'),
  'report-added': (actor) => `${actor} added to the report after the job ended`,
  'counter-withdrawn': (actor) => `${actor} took back the counter-offer`,
  'bid-ended': (_, bid) => `One of the two was no longer available, which ended ${bid}`,
  'invitation-ended': () => t('One of the two was no longer available, which ended the invitation'),
  'party-suspended': () => t('An admin suspended one of the two'),
  'marked-paid': (actor) => `${actor} marked the job as paid`,
  'marked-unpaid': (actor) => `${actor} marked the job as not paid`,
};

export function eventTitle({ type, actorId, bidId }: TaskEvent, rows: TaskRows, userId: string): string {
  const { creator, invitedDoer } = rows.task.view;
  const bids = views(rows.bids);
  const person = [creator, invitedDoer, ...bids.map(({ doer }) => doer)].find((tag) => tag?.id === actorId);
  // A task that has been made public no longer names the doer who was invited.
  const named = person ? fullName(person) : t('The invited doer');
  const actor = actorId === userId ? t('You') : actorId ? named : '';
  const bidder = bids.find(({ id }) => id === bidId)?.doer;
  return EVENT_WORDS[type](
    actor,
    bidder && bidder.id !== userId ? `the bid from ${fullName(bidder)}` : 'your bid',
  );
}
