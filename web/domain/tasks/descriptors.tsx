import { editedFields } from '../../../shared/domain/people/edit-between';
import { addressFields } from '../../../shared/domain/tasks/inputs';
import type { InputOf } from '../../../shared/registry/mutations';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { isDay } from '../../../shared/values/time/day';
import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';
import { typedSections } from '../../mutations/typed-outline';
import {
  typedDay,
  typedDollars,
  typedList,
  typedPaymentMethods,
  typedPhotos,
  type Typed,
} from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { rhythmOf } from '../time/rhythm';
import { checkAddress } from './check-address';
import { EditTaskDialog } from './lazy-dialogs';
import { onTaskPage } from './on-task-page';

const AddressDialog = lazyNamed(() => import('./address-dialog'), 'AddressDialog');

const typedDue = (dueDate: string | null | undefined): Typed =>
  dueDate && isDay(dueDate)
    ? { [t('Date')]: typedDay(dueDate) }
    : { [t('Timeframe')]: termName('timeframe', dueDate) };

const typedRepeat = ({
  repeat,
  repeatEvery,
  repeatUntil,
}: InputOf<'task.post' | 'task.postBatch'>): Typed => ({
  [t('How often')]: repeat && rhythmOf({ repeat, every: parseInt(`${repeatEvery}`) || 1 }),
  [t('End date')]: typedDay(repeatUntil),
});

const typedTask = (input: InputOf<'task.edit'>): Typed => ({
  [t('Title')]: input.title,
  [t('Description')]: input.description,
  [t('Category')]: termName('category', input.category),
  [t('Budget')]: typedDollars(input.budget),
  ...typedDue(input.dueDate),
  [t('Location')]: termName('place', input.location),
  ...typedList(
    [t('Requirements'), t('Requirements added'), t('Requirements removed')],
    input.requirements,
    input.lists?.requirements,
    'requirement',
  ),
  ...typedList(
    [t('Checklist'), t('Checklist added'), t('Checklist removed')],
    input.checklist,
    input.lists?.checklist,
  ),
  ...typedPaymentMethods(input),
  [t('field::Report name')]: input.outline?.name,
  [t('Sections')]: typedSections(input.outline?.sections),
  [t('Payment terms')]: input.paymentTerms,
  [t('Street address')]: input.streetAddress,
  [t('Access notes')]: input.accessNotes,
  [t('Contact on site')]: input.contactName,
  [t('Contact’s phone')]: formatPhone(input.contactPhone ?? ''),
  ...typedPhotos(
    [t('Images'), t('Images added'), t('Images removed')],
    input.imageIds,
    input.lists?.imageIds,
  ),
});

const isAddressOnly = (input: object) =>
  editedFields(input).every((name) => name === 'taskId' || name in addressFields);

export const TASK_DESCRIPTORS = {
  'task.post': {
    label: msg('New task'),
    sent: { title: msg('Task posted!'), description: msg('Doers can now bid on it.') },
    failed: msg('Failed to post task'),
    typed: (input) => ({
      ...typedTask({ ...input, location: input.location ?? undefined }),
      [t('Doers to ask first')]: input.standingOrder?.doerIds.length,
      ...typedRepeat(input),
    }),
    check: checkAddress,
    form: { path: ({ n }) => `/post-task?resend=${n}` },
  },
  'task.postBatch': {
    label: msg('New tasks at several properties'),
    sent: msg('Tasks posted!'),
    failed: msg('Failed to post the tasks'),
    typed: (input) => ({
      ...typedTask({ ...input, taskId: input.batchId }),
      [t('Properties')]: input.propertyIds.length,
      [t('Doers to ask first')]: input.standingOrder?.doerIds.length,
      ...typedRepeat(input),
    }),
    form: { path: ({ n }) => `/post-task?resend=${n}` },
  },
  'task.edit': {
    label: msg('Task edit'),
    sent: msg('Task updated'),
    failed: msg('Failed to update task'),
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
  'task.cancel': {
    label: msg('Task cancellation'),
    sent: msg('Task canceled'),
    failed: msg('Failed to cancel task'),
  },
  'task.reopen': {
    label: msg('Reopening a task'),
    sent: msg('Task reopened'),
    failed: msg('Failed to reopen task'),
    typed: ({ dueDate }) => typedDue(dueDate),
  },
} satisfies Partial<Descriptors>;
