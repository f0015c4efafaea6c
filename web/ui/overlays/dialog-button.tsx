import { Suspense, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../button';
import { useDialog, type DialogControl } from './use-dialog';

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, 'children' | 'onClick'> {
  label: string;
  /** Hides the button only, so that a dialog already on screen can say why it is too late. */
  allowed?: boolean;
  children: (control: DialogControl) => ReactNode;
}

/** A button and the dialog that it opens, which may be lazy and starts afresh each time. */
export function DialogButton({ label, allowed = true, children, ...look }: DialogButtonProps) {
  const { shown, control, show } = useDialog();
  return (
    <>
      {allowed && (
        <Button variant="secondary" size="sm" {...look} onClick={() => show()}>
          {label}
        </Button>
      )}
      {shown && <Suspense key={shown.key}>{children(control)}</Suspense>}
    </>
  );
}
