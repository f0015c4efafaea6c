import { editedFields } from '../../../shared/domain/people/edit-between';
import { addressFields } from '../../../shared/domain/tasks/inputs';
import type { InputOf } from '../../../shared/registry/mutations';
import type { Descriptors } from '../../mutations/descriptor';
import { typedDollars, typedList, typedPhotos, type Typed } from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/lazy-named';
import { t } from '../../words/t';
import { checkAddress } from './check-address';
import { EditTaskDialog } from './lazy-dialogs';
import { onTaskPage } from './on-task-page';

const AddressDialog = lazyNamed(() => import('./address-dialog'), 'AddressDialog');

const typedTask = (input: InputOf<'task.edit'>): Typed => ({
  Title: input.title,
  Description: input.description,
  Category: input.category,
  Budget: typedDollars(input.budget),
  Timeframe: input.dueDate,
  Location: input.location,
  ...typedList(t('Requirements'), input.requirements, input.lists?.requirements),
  ...typedList(t('Checklist'), input.checklist, input.lists?.checklist),
  ...typedList(t('Payment methods'), input.preferredPaymentMethods, input.lists?.preferredPaymentMethods),
  'Payment terms': input.paymentTerms,
  'Street address': input.streetAddress,
  'Access notes': input.accessNotes,
  ...typedPhotos(t('Images'), input.imageIds, input.lists?.imageIds),
});

const isAddressOnly = (input: object) =>
  editedFields(input).every((name) => name === 'taskId' || name in addressFields);

export const TASK_DESCRIPTORS = {
  'task.post': {
    label: 'New task',
    sent: { title: 'Task posted!', description: 'Doers can now bid on it.' },
    failed: 'Failed to post task',
    typed: (input) => ({
      ...typedTask(input),
      'Doers in the standing order': input.standingOrder?.doerIds.length,
      Repeats: input.repeat,
    }),
    check: checkAddress,
    form: { path: ({ n }) => `/post-task?resend=${n}` },
  },
  'task.edit': {
    label: 'Task edit',
    sent: 'Task updated',
    failed: 'Failed to update task',
    typed: typedTask,
    check: checkAddress,
    form: onTaskPage((rows, dialog) =>
      isAddressOnly(dialog.resend.input) ? (
        <AddressDialog {...dialog} rows={rows} />
      ) : (
        <EditTaskDialog {...dialog} task={rows.task.view} />
      ),
    ),
  },
  'task.cancel': { label: 'Task cancellation', sent: 'Task cancelled', failed: 'Failed to cancel task' },
  'task.reopen': {
    label: 'Reopening a task',
    sent: 'Task reopened',
    failed: 'Failed to reopen task',
    typed: ({ dueDate }) => ({ Timeframe: dueDate }),
  },
} satisfies Partial<Descriptors>;
