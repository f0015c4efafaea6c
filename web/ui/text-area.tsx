import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { boxClasses, inputClasses } from './control-classes';
import { countOf, Field, type ControlProps, type PassThrough } from './field';

interface TextAreaProps extends ControlProps<string>, PassThrough<ComponentProps<'textarea'>> {
  /** Shown as a counter and never enforced, since the browser would silently cut pasted text. */
  maxLength?: number;
}

// An unseen copy of the text shares the grid cell and sets its height, so nothing needs measuring on a resize.
const mirrorClasses =
  'grid grid-cols-1 after:invisible after:col-start-1 after:row-start-1 after:max-h-[40dvh] after:overflow-hidden after:px-3.5 after:py-2.75 after:text-base after:whitespace-pre-wrap after:content-[attr(data-text)]';

export function TextArea({
  label,
  hint,
  error,
  optional,
  hideLabel,
  className,
  value,
  onChange,
  maxLength,
  ...rest
}: TextAreaProps) {
  const count = countOf(value, maxLength);
  return (
    <Field {...{ label, hint, error, optional, hideLabel, className, count }}>
      {(wiring) => (
        <div data-text={`${value} `} className={clsx(boxClasses, mirrorClasses)}>
          <textarea
            data-control
            dir="auto"
            rows={3}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            className={clsx(inputClasses, 'col-start-1 row-start-1 resize-none px-3.5')}
            {...wiring}
            {...rest}
          />
        </div>
      )}
    </Field>
  );
}
