import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { t } from '../../words/t';
import { AddressFields } from './address-fields';
import type { TaskRows } from './task-rows';

export function AddressDialog({ rows, ...dialog }: ResendableDialog & { rows: TaskRows }) {
  const { id: taskId, title } = rows.task.view;
  const { streetAddress = '', accessNotes = '' } = rows.address?.view ?? {};
  return (
    <WorkFormDialog
      {...dialog}
      name="task.edit"
      subject={`${taskId}:address`}
      about={title}
      title={t('Address and access')}
      submitLabel={t('Save Address')}
      start={{ streetAddress, accessNotes }}
      inputFor={(_, changed) =>
        Object.keys(changed).length || dialog.resend ? { ...changed, taskId } : null
      }
    >
      {({ field }) => <AddressFields street={field('streetAddress')} notes={field('accessNotes')} />}
    </WorkFormDialog>
  );
}
