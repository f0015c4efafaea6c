import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { boxClasses, inputClasses } from './control-classes';
import { Field, type ControlProps, type PassThrough } from './field';
import { textControl } from './text-field';

interface TextAreaProps extends ControlProps<string>, PassThrough<ComponentProps<'textarea'>> {
  /** Shown as a counter and never enforced, since the browser would silently cut pasted text. */
  maxLength?: number;
}

// An unseen copy of the text shares the grid cell and sets its height, so nothing needs measuring on a resize.
const mirrorClasses =
  'grid grid-cols-1 after:invisible after:col-start-1 after:row-start-1 after:max-h-[40dvh] after:overflow-hidden after:px-3.5 after:py-2.75 after:text-base after:whitespace-pre-wrap after:content-[attr(data-text)]';

export function TextArea(props: TextAreaProps) {
  const { field, control } = textControl(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <div data-text={`${props.value} `} className={clsx(boxClasses, mirrorClasses)}>
          <textarea
            rows={3}

            className={clsx(inputClasses, 'col-start-1 row-start-1 resize-none px-3.5')}
            {...wiring}
            {...control}
          />
        </div>
      )}
    </Field>
  );
}
