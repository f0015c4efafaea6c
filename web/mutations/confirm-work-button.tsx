import type { ComponentProps } from 'react';
import type { NamedInput } from '../../shared/registry/mutations';
import { Button } from '../ui/button';
import { useDialog, type DialogControl } from '../ui/use-dialog';
import { ConfirmWorkDialog } from './confirm-work-dialog';

type Question = Omit<ComponentProps<typeof ConfirmWorkDialog>, keyof DialogControl | 'confirmLabel'>;

interface ConfirmWorkButtonProps extends Question {
  /** Hides the button only, so that a question already on screen can say why it is too late. */
  allowed: boolean;
  label: string;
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
          {...question}
          confirmLabel={label}
          work={shown.subject}
        />
      )}
    </>
  );
}
