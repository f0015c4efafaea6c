import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

interface ConfirmDialogProps {
  open: boolean;
  onClose: () => void;
  /** Does not close the dialog: the caller does, once the work is safe. */
  onConfirm: () => void;
  title: string;
  description?: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
  children?: ReactNode;
}

export function ConfirmDialog({
  onConfirm,
  confirmLabel,
  cancelLabel = 'Go back',
  danger,
  busy,
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog
      {...dialog}
      role="alertdialog"
      size="sm"
      onSubmit={onConfirm}
      footer={
        <>
          <Button variant="secondary" data-autofocus onClick={() => dialog.onClose()}>
            {cancelLabel}
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
