import type { Bid } from '../bids/bid';
import type { RowSet } from '../model/row-set';
import { formatMoney } from '../money/money';
import type { Task, TaskEvent, TaskEventType } from '../tasks/task';
import type { Topic } from './settings';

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
  'bid-edited': toCreator('bid', (happening) => `{name} changed a bid of ${price(happening)}`),
  'bid-confirmed': toCreator('bid', (happening) => `{name} stands by a bid of ${price(happening)}`),
  'bid-withdrawn': toCreator('bid', () => '{name} withdrew a bid'),
  'bid-declined': ({ bid }) => [[[bid?.doerId], 'decision', '{name} declined your bid']],
  'bid-accepted': (happening) => [
    [[happening.bid?.doerId], 'decision', `{name} accepted your bid of ${price(happening)}`],
    toLosers(happening, '{name} chose another bid'),
  ],
  started: toParties('{name} started work'),
  'marked-done': toParties('{name} marked the work as done'),
  'changes-requested': toParties('{name} asked for changes'),
  completed: (happening) =>
    toParties(
      happening.event.actorId ? '{name} confirmed that the job is complete' : 'A job completed by itself',
    )(happening),
  'called-off': toParties('{name} called off the job'),
};
