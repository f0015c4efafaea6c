import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { boxClasses, inputClasses } from './control-classes';
import { countOf, Field, type ControlProps, type PassThrough } from './field';

export interface TextFieldProps extends ControlProps<string>, PassThrough<ComponentProps<'input'>> {
  icon?: LucideIcon;
  prefix?: string;
  suffix?: string;
  /** A button inside the far end of the box. */
  trailing?: ReactNode;
  /** Shown as a counter and never enforced, since the browser would silently cut pasted text. */
  maxLength?: number;
}

/** Parts the props of a text control into those of the field around it and those of the element itself. */
function textControl<Props extends ControlProps<string> & { maxLength?: number }>(props: Props) {
  const { label, hint, error, optional, hideLabel, className, onChange, maxLength, ...rest } = props;
  const count = countOf(props.value, maxLength);
  const change = (event: { target: { value: string } }) => onChange(event.target.value);
  return {
    field: { label, hint, error, optional, hideLabel, className, count },
    control: { 'data-control': true, dir: 'auto', onChange: change, ...rest },
  };
}

export function TextField({ icon: Icon, prefix, suffix, trailing, ...props }: TextFieldProps) {
  const { field, control } = textControl(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className={clsx(boxClasses, 'flex items-center')}>
          {Icon && <Icon aria-hidden className="pointer-events-none absolute left-3.5 size-5 text-muted" />}
          {prefix && <span className="shrink-0 pl-3.5 font-medium text-muted">{prefix}</span>}
          <input
            className={clsx(
              inputClasses,
              '[&::-ms-reveal]:hidden [&::-webkit-search-cancel-button]:hidden',
              Icon ? 'pl-11' : prefix ? 'pl-1.5' : 'pl-3.5',
              suffix || trailing ? 'pr-1.5' : 'pr-3.5',
            )}
            {...wiring}
            {...control}
          />
          {suffix && <span className="shrink-0 pr-3.5 text-muted">{suffix}</span>}
          {trailing && <div className="flex shrink-0 pr-px">{trailing}</div>}
        </div>
      )}
    </Field>
  );
}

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
