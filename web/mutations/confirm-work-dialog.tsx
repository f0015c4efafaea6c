import type { ComponentProps } from 'react';
import type { NamedInput } from '../../shared/registry/mutations';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { RefusalNotice } from './refusal-notice';
import { useForm } from '../forms/use-form';
import { useSend } from './use-send';

interface ConfirmWorkDialogProps extends Omit<ComponentProps<typeof ConfirmDialog>, 'onConfirm' | 'busy'> {
  work: NamedInput;
  about: string;
}

/** Asks, queues the work, and closes once it is on disk. */
export function ConfirmWorkDialog({ work, about, children, ...dialog }: ConfirmWorkDialogProps) {
  const send = useSend();
  const form = useForm({});

  async function confirm() {
    if (await form.submit(() => send(work, { about }))) dialog.onClose();
  }

  return (
    <ConfirmDialog {...dialog} busy={form.busy} onConfirm={() => void confirm()}>
      {children}
      <RefusalNotice work={work.name} message={form.error} />
    </ConfirmDialog>
  );
}
