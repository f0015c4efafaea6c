import { useState, type ReactNode } from 'react';
import { isRefused, type Refused } from '../../shared/values/refusals/refusal';
import { FormDialog, type FormDialogProps } from '../ui/overlays/form-dialog';
import { FormError } from './form-frame';
import { useForm, type Form } from './use-form';

interface RequestDialogProps<Values, Answer> extends Omit<FormDialogProps, 'onSubmit' | 'busy' | 'children'> {
  start?: Values;
  send: (values: Values) => Promise<Answer | Refused>;
  /** What takes the place of the form. With none, the dialog closes and `onDone` is called. */
  outcome?: (answer: Answer) => { title?: string; content: ReactNode } | false;
  onDone?: (answer: Answer) => void;
  children?: (form: Form<Values>) => ReactNode;
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** What replaces a form. It takes the focus that the form's button had, and so is read out. */
export function Outcome({ children }: { children: ReactNode }) {
  return (
    <div ref={takeFocus} tabIndex={-1} className="flex flex-col gap-4 outline-none">
      {children}
    </div>
  );
}

/** A short form that calls the server itself, and so needs a connection. */
export function RequestDialog<Values extends object, Answer extends object>(
  props: RequestDialogProps<Values, Answer>,
) {
  const { start = {} as Values, send, outcome, onDone, children, ...dialog } = props;
  const form = useForm(start);
  const [shown, setShown] = useState<{ title?: string; content: ReactNode }>();

  async function submit(values: Values) {
    const answer = await send(values);
    if (isRefused(answer)) return answer;
    const next = outcome?.(answer);
    if (next) setShown(next);
    else {
      dialog.onClose();
      onDone?.(answer);
    }
    return answer;
  }

  // No footer, so that the second of two taps cannot close the outcome unread.
  const replaced = shown && {
    title: shown.title ?? dialog.title,
    description: null,
    footer: null,
    onSubmit: undefined,
  };
  return (
    <FormDialog {...dialog} busy={form.busy} onSubmit={() => void form.submit(submit)} {...replaced}>
      {shown ? <Outcome>{shown.content}</Outcome> : children?.(form)}
      <FormError form={form} />
    </FormDialog>
  );
}
