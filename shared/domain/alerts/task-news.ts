import type { RowSet } from '../../kernel/row-set';
import { formatMoney } from '../../values/money/money';
import { formatMoment } from '../../values/time/zones';
import type { Topic } from '../alert-settings/settings';
import type { Bid } from '../bids/bid';
import { hasBlocked } from '../people/person';
import type { TaskEvent, TaskEventType } from '../tasks/history';
import type { Task } from '../tasks/task';

export interface Happening {
  rows: RowSet;
  task: Task;
  event: TaskEvent;
  /** The bid that the event concerns. */
  bid: Bid | undefined;
  /** The bids that the same mutation rejected. */
  turnedDown: Bid[];
}

/** Who is told, under which topic, in which words. The actor is left out afterwards. */
export type Telling = [to: (string | null | undefined)[], topic: Topic, title: string];

const doers = (bids: Bid[]) => bids.map(({ doerId }) => doerId);
const price = ({ bid }: Happening) => formatMoney(bid?.amount ?? 0);
const bidders = ({ rows, task }: Happening) => rows.within('bids', task.id);

const toCreator =
  (topic: Topic, title: (happening: Happening) => string) =>
  (happening: Happening): Telling[] => [[[happening.task.creatorId], topic, title(happening)]];

const toParties =
  (title: string) =>
  ({ task, bid }: Happening): Telling[] => [[[task.creatorId, bid?.doerId], 'task', title]];

/** A step that arrives after the job has ended is history, and no news. */
const whileLive = (title: string) => (happening: Happening) =>
  happening.rows.get('agreements', happening.event.bidId ?? '')?.endedAt ? [] : toParties(title)(happening);

/** Whoever ended it by blocking needs no telling, and the other is not told why. */
function toParted({ rows, task }: Happening, doerId: string | null | undefined, what: string): Telling[] {
  const tell = (id: string, otherId: string, topic: Topic): Telling[] => {
    const reader = rows.get('profiles', id);
    const title = `${what} has ended: the other person is not available`;
    return reader && hasBlocked(reader, otherId) ? [] : [[[id], topic, title]];
  };
  return doerId ? [...tell(task.creatorId, doerId, 'bid'), ...tell(doerId, task.creatorId, 'decision')] : [];
}

/** Each party reads the time in their own zone. */
const withTime =
  (which: 'appointment' | 'proposedAppointment', lead: string) =>
  ({ rows, task, bid }: Happening): Telling[] => {
    const slot = rows.get('agreements', bid?.id ?? '')?.[which];
    if (!bid || !slot) return [];
    return [task.creatorId, bid.doerId].map((id) => [
      [id],
      'task',
      `${lead} ${formatMoment(slot.startsAt, rows.get('profiles', id)?.timeZone ?? 'UTC')}`,
    ]);
  };

const toLosers = ({ task, turnedDown }: Happening, title: string): Telling => [
  [task.invitedDoerId, ...doers(turnedDown)],
  'decision',
  title,
];

/** Every line of a task's history says whom it alerts. Nobody is told twice of one line: the first entry wins. */
export const TASK_NEWS: Record<TaskEventType, (happening: Happening) => Telling[]> = {
  posted: ({ task }) => [[[task.invitedDoerId], 'invitation', '{name} invited you to a task']],
  edited: (happening) => [
    [
      [
        happening.task.invitedDoerId,
        ...doers(bidders(happening).filter(({ status }) => status === 'pending')),
      ],
      'task',
      '{name} edited a task',
    ],
  ],
  cancelled: (happening) => [toLosers(happening, '{name} cancelled a task')],
  expired: (happening) => [
    [[happening.task.creatorId], 'task', 'Your task closed with nobody hired'],
    toLosers(happening, 'A task closed with nobody hired'),
  ],
  'taken-down': (happening) => [
    [[happening.task.creatorId], 'task', 'An admin took your task down'],
    toLosers(happening, 'An admin took a task down'),
  ],
  reopened: (happening) => [
    [[happening.task.invitedDoerId], 'invitation', '{name} invited you to a task again'],
    [doers(bidders(happening)), 'task', '{name} reopened a task that you bid on'],
  ],
  'made-public': () => [],
  declined: toCreator('invitation', () => '{name} declined your invitation'),
  taken: toCreator('invitation', () => '{name} took your task'),
  'bid-placed': toCreator('bid', (happening) => `{name} bid ${price(happening)}`),
  'bid-edited': toCreator('bid', (happening) => `{name} changed a bid to ${price(happening)}`),
  'bid-confirmed': toCreator('bid', (happening) => `{name} stands by a bid of ${price(happening)}`),
  'bid-withdrawn': toCreator('bid', () => '{name} withdrew a bid'),
  'bid-declined': ({ bid }) => [[[bid?.doerId], 'decision', '{name} declined your bid']],
  'bid-accepted': (happening) => [
    [[happening.bid?.doerId], 'decision', `{name} accepted your bid of ${price(happening)}`],
    toLosers(happening, '{name} chose another bid'),
  ],
  started: whileLive('{name} started work'),
  'marked-done': whileLive('{name} marked the work as done'),
  'changes-requested': toParties('{name} asked for changes'),
  completed: (happening) => {
    const { rows, event, bid } = happening;
    const lapsed = rows.get('agreements', bid?.id ?? '')?.changeOrders.at(-1)?.status === 'lapsed';
    const news = event.actorId ? '{name} confirmed that the job is complete' : 'A job completed by itself';
    return toParties(lapsed ? `${news}, without the proposed change` : news)(happening);
  },
  'called-off': toParties('{name} called off the job'),
  'offer-passed': ({ task }) => [
    [[task.invitedDoerId], 'invitation', 'You are invited to a task, for a limited time'],
    [[task.creatorId], 'invitation', 'Your task has passed to your next choice'],
  ],
  'offer-opened': toCreator('invitation', () => 'Your task is now open to everyone'),
  'bid-countered': ({ task, bid }) => {
    const title = `{name} countered with ${formatMoney(bid?.counters.at(-1)?.amount ?? 0)}`;
    return [
      [[task.creatorId], 'bid', title],
      [[bid?.doerId], 'decision', title],
    ];
  },
  'counter-accepted': (happening) => [
    [
      [happening.task.creatorId, happening.bid?.doerId],
      'decision',
      `{name} accepted your counter-offer of ${price(happening)}`,
    ],
    toLosers(happening, 'Another bid was chosen'),
  ],
  'bid-expired': ({ bid }) => [[[bid?.doerId], 'decision', 'Your bid ran out at the time that you set']],
  'appointment-proposed': withTime('proposedAppointment', '{name} proposed'),
  'appointment-agreed': withTime('appointment', '{name} agreed to'),
  'appointment-declined': toParties('{name} called off the proposed time'),
  'appointment-cancelled': toParties('{name} cancelled the appointment'),
  reminded: withTime('appointment', 'Reminder: your appointment is on'),
  'change-proposed': toParties('{name} proposed a change to the job'),
  'change-agreed': toParties('{name} agreed to your change'),
  'change-declined': toParties('{name} declined your change'),
  'change-withdrawn': toParties('{name} withdrew a change'),
  disputed: toParties('{name} opened a dispute'),
  'dispute-completed': toParties('An admin ended the dispute: the job is complete'),
  'dispute-called-off': toParties('An admin ended the dispute: the job is called off'),
  'dispute-resumed': toParties('An admin ended the dispute: the job goes on'),
  'marked-paid': toParties('{name} marked the job as paid'),
  'marked-unpaid': toParties('{name} marked the job as not paid'),
  'report-added': toParties('{name} added to the completion report'),
  'counter-withdrawn': ({ task, bid }) => [
    [[task.creatorId], 'bid', '{name} took back a counter-offer'],
    [[bid?.doerId], 'decision', '{name} took back a counter-offer'],
  ],
  'bid-ended': (happening) => toParted(happening, happening.bid?.doerId, 'A bid'),
  'invitation-ended': (happening) => toParted(happening, happening.task.invitedDoerId, 'An invitation'),
  'party-suspended': toParties('An admin suspended the other party to your job'),
};
