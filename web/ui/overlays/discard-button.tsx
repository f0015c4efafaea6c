import type { ComponentProps } from 'react';
import { t } from '../../words/t';
import { DialogButton } from './dialog-button';
import { ConfirmDialog } from './form-dialog';

interface DiscardButtonProps extends Partial<Omit<ComponentProps<typeof DialogButton>, 'children'>> {
  title: string;
  description?: string;
  submitLabel?: string;
  onDiscard: () => Promise<unknown>;
}

/** Asks before it throws something away. */
export function DiscardButton({
  title,
  description = t('It will be removed from this device for good.'),
  label = t('Discard'),
  submitLabel = label,
  onDiscard,
  ...button
}: DiscardButtonProps) {
  const question = { title, description, submitLabel, cancelLabel: t('Keep it'), danger: true };
  return (
    <DialogButton label={label} variant="danger-ghost" {...button}>
      {(control) => (
        <ConfirmDialog {...control} {...question} onSubmit={() => void onDiscard().then(control.onClose)} />
      )}
    </DialogButton>
  );
}
