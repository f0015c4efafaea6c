import { Button } from './button';
import { Dialog, type DialogProps } from './dialog';

export interface FormDialogProps extends Omit<DialogProps, 'footer'> {
  /** Does not close the dialog: the caller does, once the work is safe. */
  onSubmit: () => void;
  submitLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
}

export function FormDialog({
  submitLabel,
  cancelLabel = 'Go back',
  danger,
  busy,
  ...dialog
}: FormDialogProps) {
  const cancelFirst = dialog.role === 'alertdialog' || undefined;
  return (
    <Dialog
      {...dialog}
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
    />
  );
}

export const ConfirmDialog = (props: FormDialogProps) => (
  <FormDialog role="alertdialog" size="sm" {...props} />
);
