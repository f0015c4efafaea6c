import { t } from '../../words/t';
import { Button } from '../button';
import { Dialog, type DialogProps } from './dialog';

export interface FormDialogProps extends DialogProps {
  submitLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
}

/** `onSubmit` does not close it: the caller does, once the work is safe. */
export function FormDialog({
  submitLabel,
  cancelLabel = t('Go Back'),
  danger,
  busy,
  ...dialog
}: FormDialogProps) {
  const cancelFirst = dialog.role === 'alertdialog' || undefined;
  return (
    <Dialog
      footer={
        <>
          <Button variant="secondary" data-autofocus={cancelFirst} onClick={() => dialog.onClose()}>
            {cancelLabel}
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
            {submitLabel}
          </Button>
        </>
      }
      {...dialog}
    />
  );
}

export const ConfirmDialog = (props: FormDialogProps) => (
  <FormDialog role="alertdialog" size="sm" {...props} />
);
