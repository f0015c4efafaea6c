import type { ComponentProps } from 'react';
import type { NamedInput } from '../../shared/registry/mutations';
import { useForm } from '../forms/use-form';
import { placeFocus } from '../ui/browser/place-focus';
import { Button } from '../ui/button';
import { ConfirmDialog, type FormDialogProps } from '../ui/overlays/form-dialog';
import { useDialog, type DialogControl } from '../ui/overlays/use-dialog';
import { RefusalNotice } from './refusal-notice';
import { useSend } from './use-send';

interface ConfirmWorkDialogProps extends Omit<FormDialogProps, 'onSubmit' | 'busy'> {
  work: NamedInput;
  about: string;
  /** Where the focus goes, if the work takes away the button that opened this. */
  focusAfter?: Parameters<typeof placeFocus>[0];
  /** Once the work is on disk. */
  onQueued?: () => void;
}

/** Asks, queues the work, and closes once it is on disk. */
export function ConfirmWorkDialog({
  work,
  about,
  focusAfter,
  onQueued,
  children,
  ...dialog
}: ConfirmWorkDialogProps) {
  const send = useSend();
  const form = useForm({});

  async function confirm() {
    if (!(await form.submit(() => send(work, { about })))) return;
    dialog.onClose();
    if (focusAfter) placeFocus(focusAfter);
    onQueued?.();
  }

  return (
    <ConfirmDialog {...dialog} busy={form.busy} onSubmit={() => void confirm()}>
      {children}
      <RefusalNotice work={work.name} message={form.error} />
    </ConfirmDialog>
  );
}

type Question = Omit<ConfirmWorkDialogProps, keyof DialogControl | 'submitLabel'>;

interface ConfirmWorkButtonProps extends Question {
  /** Hides the button only, so that a question already on screen can say why it is too late. */
  allowed: boolean;
  label: string;
  /** In the question, if it is not `label`. */
  submitLabel?: string;
  look?: Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'icon' | 'disabled'>;
}

/** A button that asks first, and queues the work as it stood when it was pressed. */
export function ConfirmWorkButton({ allowed, label, look, work, ...question }: ConfirmWorkButtonProps) {
  const { shown, control, show } = useDialog<NamedInput>();
  return (
    <>
      {allowed && (
        <Button variant={question.danger ? 'danger-ghost' : 'primary'} {...look} onClick={() => show(work)}>
          {label}
        </Button>
      )}
      {shown && (
        <ConfirmWorkDialog
          key={shown.key}
          {...control}
          submitLabel={label}
          {...question}
          work={shown.subject}
        />
      )}
    </>
  );
}
