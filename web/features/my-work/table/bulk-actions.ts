import { Ban, CircleCheckBig, HandCoins, Repeat2, type LucideIcon } from 'lucide-react';
import { nanoid } from 'nanoid';
import { copyAt } from '../../../../shared/domain/properties/posting';
import { outlineIn } from '../../../../shared/domain/tasks/task-outline';
import { awaitsLink } from '../../../../shared/domain/tasks/awaits-link';
import { decimalMoney } from '../../../../shared/values/money/money';
import { msg, type Message } from '../../../../shared/values/words/message';
import type { NamedInput } from '../../../../shared/registry/mutations';
import { jobInput } from '../../../domain/hires/job-parties';
import { deviceTimeZone } from '../../../domain/time/time-labels';
import type { Replica } from '../../../replica/replica';
import type { TaskLine } from './task-lines';

export const MOST_AT_ONCE = 200;

export interface BulkChoices {
  method: string;
  dueDate: string;
  sameDoer: boolean;
}

export interface BulkAction {
  key: 'confirm' | 'pay' | 'again' | 'cancel';
  icon: LucideIcon;
  /** These two take `count`. */
  label: Message;
  done: Message;
  title: Message;
  description: Message;
  suits: (line: TaskLine) => boolean;
  work: (line: TaskLine, choices: BulkChoices, replica: Replica) => NamedInput | Promise<NamedInput>;
}

const jobOf = ({ id, job }: TaskLine) => (job ? jobInput(job) : { taskId: id });

/** A private task stays private. One at a property takes that property's site as it is now. */
async function copyOf(
  { id, view: task, job }: TaskLine,
  choices: BulkChoices,
  replica: Replica,
): Promise<NamedInput> {
  const [address, outline, link] = await replica.retrying(() =>
    Promise.all([
      replica.rows('addresses').get(id),
      replica.rows('outlines').get(id),
      replica.rows('taskProperties').get(id),
    ]),
  );
  const { title, description, category, requirements, checklist, preferredPaymentMethods, paymentTerms } =
    task;
  const { streetAddress, accessNotes, contactName, contactPhone } = address?.view ?? {};
  const rehired = choices.sameDoer ? job : undefined;
  const byLink = !rehired && awaitsLink(task);
  return {
    name: 'task.post',
    input: {
      taskId: nanoid(),
      ...{ title, description, category, requirements, checklist, preferredPaymentMethods, paymentTerms },
      ...(link
        ? copyAt(link.view, address?.view, task.location)
        : { location: task.location, streetAddress, accessNotes, contactName, contactPhone }),
      outline: outlineIn(outline?.view),
      imageIds: task.images.flatMap((image) => (image.status === 'failed' ? [] : image.id)),
      budget: decimalMoney(rehired?.offer.amount ?? task.budget),
      dueDate: choices.dueDate,
      timeZone: deviceTimeZone(),
      invitedDoerId: rehired?.doerId ?? (byLink ? null : task.invitedDoerId),
      inviteByLink: byLink,
    },
  };
}

export const BULK_ACTIONS: BulkAction[] = [
  {
    key: 'confirm',
    icon: CircleCheckBig,
    label: msg('{count, plural, one {Confirm # Job} other {Confirm # Jobs}}'),
    done: msg('{count, plural, one {# job confirmed} other {# jobs confirmed}}'),
    title: msg('Are these jobs complete?'),
    description: msg('Confirming ends the job and cannot be undone. You can then review each other.'),
    suits: ({ stage }) => stage === 'done',
    work: (line) => ({ name: 'job.complete', input: jobOf(line) }),
  },
  {
    key: 'pay',
    icon: HandCoins,
    label: msg('{count, plural, one {Record # as Paid} other {Record # as Paid}}'),
    done: msg('{count, plural, one {# payment recorded} other {# payments recorded}}'),
    title: msg('Record these as paid'),
    description: msg('No money moves here. Each doer sees that you recorded it, and can contest it.'),
    suits: ({ payable }) => payable,
    work: (line, { method }) => ({
      name: 'payment.record',
      input: {
        ...jobOf(line),
        paymentId: nanoid(),
        amount: decimalMoney(line.outstanding),
        method,
        // The amount is what these left over. One that arrives meanwhile may be this same payment.
        besides: line.money?.payments.map(({ id }) => id) ?? [],
      },
    }),
  },
  {
    key: 'again',
    icon: Repeat2,
    label: msg('{count, plural, one {Post # Again} other {Post # Again}}'),
    done: msg('{count, plural, one {# task posted again} other {# tasks posted again}}'),
    title: msg('Post these again'),
    description: msg('Each becomes a new task with the same details. A private task stays private.'),
    suits: ({ stage, view }) => ['completed', 'cancelled', 'closed'].includes(stage) && !view.removed,
    work: copyOf,
  },
  {
    key: 'cancel',
    icon: Ban,
    label: msg('{count, plural, one {Cancel # Task} other {Cancel # Tasks}}'),
    done: msg('{count, plural, one {# task canceled} other {# tasks canceled}}'),
    title: msg('Cancel these tasks?'),
    description: msg('They leave the list of open tasks, and any pending bids are rejected.'),
    suits: ({ view }) => view.status === 'open',
    work: ({ id }) => ({ name: 'task.cancel', input: { taskId: id } }),
  },
];
