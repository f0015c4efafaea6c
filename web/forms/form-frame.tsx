import type { ComponentProps, SyntheticEvent } from 'react';
import { Notice } from '../ui/notice';
import type { Form } from './use-form';

/** A form that the app checks and sends by itself. */
export function FormFrame({
  onSubmit,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => unknown }) {
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onSubmit();
  }
  return <form noValidate {...rest} onSubmit={submit} />;
}

/** It goes while the form is sent again, so that the same refusal is read out again. */
export const FormError = ({ form }: { form: Pick<Form<object>, 'error' | 'busy'> }) =>
  form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>;
