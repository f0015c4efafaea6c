import type { ReactNode } from 'react';
import { FieldError, LabelText, useWiring, type FieldProps } from './field';

interface FieldGroupProps extends FieldProps {
  role?: 'radiogroup';
  disabled?: boolean;
  children: (wiring: { id: string; 'aria-invalid': true | undefined }) => ReactNode;
}

export function FieldGroup({ label, hint, error, optional, hideLabel, children, ...rest }: FieldGroupProps) {
  const { id, 'aria-describedby': describedBy, 'aria-invalid': invalid } = useWiring({ hint, error });
  return (
    <fieldset aria-describedby={describedBy} aria-invalid={rest.role && invalid} {...rest}>
      <legend className={hideLabel ? 'sr-only' : 'mb-2 text-sm font-semibold'}>
        <LabelText label={label} optional={optional} />
      </legend>
      {hint && (
        <p id={`${id}-hint`} className="mb-2 text-sm text-muted [legend:not(.sr-only)+&]:-mt-1.5">
          {hint}
        </p>
      )}
      {children({ id, 'aria-invalid': invalid })}
      <FieldError id={id} error={error} />
    </fieldset>
  );
}
