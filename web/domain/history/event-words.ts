import type { TaskEvent, TaskEventType } from '../../../shared/domain/tasks/history';
import { msg, type Message } from '../../../shared/values/words/message';
import { views } from '../../queries/rows';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';

const EVENT_WORDS: Record<TaskEventType, Message> = {
  posted: msg('{by, select, you {You posted the task} other {{actor} posted the task}}'),
  edited: msg('{by, select, you {You edited the task} other {{actor} edited the task}}'),
  cancelled: msg('{by, select, you {You canceled the task} other {{actor} canceled the task}}'),
  expired: msg('The task closed with nobody hired'),
  reopened: msg('{by, select, you {You reopened the task} other {{actor} reopened the task}}'),
  'made-public': msg('{by, select, you {You made the task public} other {{actor} made the task public}}'),
  declined: msg('{by, select, you {You declined the invitation} other {{actor} declined the invitation}}'),
  taken: msg('{by, select, you {You took the task} other {{actor} took the task}}'),
  'bid-placed': msg('{by, select, you {You placed a bid} other {{actor} placed a bid}}'),
  'bid-edited': msg('{by, select, you {You edited the bid} other {{actor} edited the bid}}'),
  'bid-confirmed': msg('{by, select, you {You confirmed the bid} other {{actor} confirmed the bid}}'),
  'bid-withdrawn': msg('{by, select, you {You withdrew the bid} other {{actor} withdrew the bid}}'),
  'bid-declined': msg(
    '{by, select, you {{whose, select, yours {You declined your bid} named {You declined the bid from {bidder}} other {You declined the bid}}} other {{whose, select, yours {{actor} declined your bid} named {{actor} declined the bid from {bidder}} other {{actor} declined the bid}}}}',
  ),
  'bid-accepted': msg(
    '{by, select, you {{whose, select, yours {You accepted your bid} named {You accepted the bid from {bidder}} other {You accepted the bid}}} other {{whose, select, yours {{actor} accepted your bid} named {{actor} accepted the bid from {bidder}} other {{actor} accepted the bid}}}}',
  ),
  started: msg('{by, select, you {You started work} other {{actor} started work}}'),
  'marked-done': msg(
    '{by, select, you {You marked the work as done} other {{actor} marked the work as done}}',
  ),
  'changes-requested': msg('{by, select, you {You asked for changes} other {{actor} asked for changes}}'),
  completed: msg(
    '{by, select, you {You confirmed completion} nobody {The job completed by itself} other {{actor} confirmed completion}}',
  ),
  'called-off': msg('{by, select, you {You called off the job} other {{actor} called off the job}}'),
  'taken-down': msg('An admin took the task down'),
  'offer-passed': msg(
    '{by, select, you {You declined, and the offer passed on} nobody {The offer passed to the next choice} other {{actor} declined, and the offer passed on}}',
  ),
  'offer-opened': msg(
    '{by, select, you {You declined, and the task opened to everyone} nobody {The task opened to everyone} other {{actor} declined, and the task opened to everyone}}',
  ),
  'bid-countered': msg('{by, select, you {You made a counter-offer} other {{actor} made a counter-offer}}'),
  'counter-accepted': msg(
    '{by, select, you {You accepted the counter-offer} other {{actor} accepted the counter-offer}}',
  ),
  'bid-expired': msg(
    '{whose, select, yours {The time ran out on your bid} named {The time ran out on the bid from {bidder}} other {The time ran out on the bid}}',
  ),
  'appointment-proposed': msg('{by, select, you {You proposed a time} other {{actor} proposed a time}}'),
  'appointment-agreed': msg('{by, select, you {You agreed to the time} other {{actor} agreed to the time}}'),
  'appointment-declined': msg(
    '{by, select, you {You called off the proposed time} other {{actor} called off the proposed time}}',
  ),
  'appointment-cancelled': msg(
    '{by, select, you {You canceled the appointment} other {{actor} canceled the appointment}}',
  ),
  reminded: msg('Both were reminded of the appointment'),
  'change-proposed': msg('{by, select, you {You proposed a change} other {{actor} proposed a change}}'),
  'change-agreed': msg('{by, select, you {You agreed to the change} other {{actor} agreed to the change}}'),
  'change-declined': msg('{by, select, you {You declined the change} other {{actor} declined the change}}'),
  'change-withdrawn': msg('{by, select, you {You withdrew the change} other {{actor} withdrew the change}}'),
  disputed: msg('{by, select, you {You opened a dispute} other {{actor} opened a dispute}}'),
  'dispute-completed': msg('An admin ended the dispute and completed the job'),
  'dispute-called-off': msg('An admin ended the dispute and called off the job'),
  'dispute-resumed': msg('An admin ended the dispute and resumed the job'),
  'report-added': msg(
    '{by, select, you {You added to the report after the job ended} other {{actor} added to the report after the job ended}}',
  ),
  'counter-withdrawn': msg(
    '{by, select, you {You took back the counter-offer} other {{actor} took back the counter-offer}}',
  ),
  'bid-ended': msg(
    '{whose, select, yours {One of the two was no longer available, which ended your bid} named {One of the two was no longer available, which ended the bid from {bidder}} other {One of the two was no longer available, which ended the bid}}',
  ),
  'invitation-ended': msg('One of the two was no longer available, which ended the invitation'),
  'party-suspended': msg('An admin suspended one of the two'),
  'payment-recorded': msg('{by, select, you {You recorded a payment} other {{actor} recorded a payment}}'),
  'refund-recorded': msg('{by, select, you {You recorded a refund} other {{actor} recorded a refund}}'),
  'payment-corrected': msg('{by, select, you {You corrected a payment} other {{actor} corrected a payment}}'),
  'payment-taken-back': msg(
    '{by, select, you {You took back a record of payment} other {{actor} took back a record of payment}}',
  ),
  'payment-confirmed': msg('{by, select, you {You confirmed a payment} other {{actor} confirmed a payment}}'),
  'payment-contested': msg('{by, select, you {You contested a payment} other {{actor} contested a payment}}'),
  'payment-requested': msg('{by, select, you {You requested payment} other {{actor} requested payment}}'),
  'payment-reminded': msg('A reminder to pay was sent'),
  'marked-paid': msg('{by, select, you {You marked the job as paid} other {{actor} marked the job as paid}}'),
  'marked-unpaid': msg(
    '{by, select, you {You marked the job as not paid} other {{actor} marked the job as not paid}}',
  ),
};

interface Parties {
  /** Empty for what the server did by itself. */
  actor?: string;
  byReader?: boolean;
  whose?: 'yours' | 'named' | 'unnamed';
  bidder?: string;
}

export function eventWords(
  type: TaskEventType,
  { actor = '', byReader, whose = 'unnamed', bidder = '' }: Parties = {},
) {
  return t(EVENT_WORDS[type], { by: byReader ? 'you' : actor ? 'other' : 'nobody', actor, whose, bidder });
}

export function eventTitle(
  { type, actorId, assistantName, bidId }: TaskEvent,
  rows: TaskRows,
  userId: string,
  /** The reader is an assistant of `userId`, and did not do what that owner did. */
  assisting = false,
): string {
  const { creator, invitedDoer } = rows.task.view;
  const bids = views(rows.bids);
  const person = [creator, invitedDoer, ...bids.map(({ doer }) => doer)].find((tag) => tag?.id === actorId);
  // A task that has been made public no longer names the doer who was invited.
  const named = person ? fullName(person) : t('The invited doer');

  const bidder = bids.find(({ id }) => id === bidId)?.doer;
  return eventWords(type, {
    actor: assistantName
      ? t('{assistant} for {owner}', { assistant: assistantName, owner: named })
      : actorId
        ? named
        : '',
    byReader: actorId === userId && !assistantName && !assisting,
    whose: bidder && bidder.id !== userId ? 'named' : 'yours',
    bidder: bidder && fullName(bidder),
  });
}
