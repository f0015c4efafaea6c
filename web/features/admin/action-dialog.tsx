import type { ReactNode } from 'react';
import type { Form } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import type { DialogControl } from '../../ui/use-dialog';
import { Outcome } from './outcome';

interface ActionDialogProps extends DialogControl {
  title: string;
  description: ReactNode;
  label: string;
  danger?: boolean;
  form: Pick<Form<object>, 'busy' | 'error'>;
  onSubmit: () => void;
  /** Once given, it takes the place of the form. */
  outcome?: ReactNode;
  children?: ReactNode;
}

export function ActionDialog({
  label,
  danger,
  form,
  outcome,
  description,
  onSubmit,
  children,
  ...dialog
}: ActionDialogProps) {
  // No footer, so that the second of two taps cannot close the outcome unread.
  if (outcome) {
    return (
      <Dialog {...dialog}>
        <Outcome>{outcome}</Outcome>
      </Dialog>
    );
  }
  return (
    <Dialog
      {...dialog}
      description={description}
      onSubmit={onSubmit}
      footer={
        <>
          <Button variant="secondary" onClick={dialog.onClose}>
            Go back
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={form.busy}>
            {label}
          </Button>
        </>
      }
    >
      {children}
      {form.error && <Notice tone="danger">{form.error}</Notice>}
    </Dialog>
  );
}
