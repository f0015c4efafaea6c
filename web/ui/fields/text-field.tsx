import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import {
  useRef,
  type ChangeEvent,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  type Ref,
} from 'react';
import { boxClasses, inputClasses } from '../look/control-classes';
import { countOf, Field, type ControlProps, type PassThrough } from './field';
import { useTyping } from './use-typing';

export interface TextFieldProps extends ControlProps<string>, PassThrough<ComponentProps<'input'>> {
  icon?: LucideIcon;
  prefix?: string;
  suffix?: string;
  /** A button inside the far end of the box. */
  trailing?: ReactNode;
  /** Something else on the screen follows each key, so `onChange` gets each at once. */
  eager?: boolean;
  /** Shown as a counter and never enforced, since the browser would silently cut pasted text. */
  maxLength?: number;
}

/** This close to its limit, a counter follows each key. */
const NEAR_LIMIT = 20;

/** Parts the props of a text control into those of the field around it and those of the element itself. */
function useTextControl<Control extends HTMLInputElement | HTMLTextAreaElement, Props>(
  props: Props & ControlProps<string> & { maxLength?: number; ref?: Ref<Control> },
  eager = false,
) {
  const { label, hint, error, optional, hideLabel, className, value, onChange, ref, maxLength, ...rest } =
    props;
  const isUrgent = ({ length }: string) => eager || length >= (maxLength ?? Infinity) - NEAR_LIMIT;
  const { text, catchUp, control } = useTyping({ value, onChange, ref, isUrgent });
  return {
    text,
    catchUp,
    field: { label, hint, error, optional, hideLabel, className, count: countOf(text, maxLength) },
    control: {
      'data-control': true,
      dir: 'auto',
      ...rest,
      ...control,
      ...(text && { placeholder: undefined }),
    },
  };
}

export function TextField({ icon: Icon, prefix, suffix, trailing, eager, ...props }: TextFieldProps) {
  const { field, control } = useTextControl(props, eager);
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

// An unseen copy of the text sets the height, so nothing needs measuring on a resize.
const mirrorClasses =
  'after:invisible after:block after:max-h-(--tallest,40dvh) after:min-h-[calc(var(--rows)*1.5rem+--spacing(5.5))] after:overflow-hidden after:px-3.5 after:py-2.75 after:text-base after:whitespace-pre-wrap after:content-[attr(data-text)]';

/** It grows with its text, from `rows` up to the CSS variable `--tallest`. */
export function TextArea({ rows = 3, ...props }: TextAreaProps) {
  const { text, catchUp, field, control } = useTextControl(props);
  const textHeight = useRef(0);

  // Most keys change no line, and then nothing outside the control is laid out.
  function onChange(event: ChangeEvent<HTMLTextAreaElement>) {
    control.onChange(event);
    const { scrollHeight, value } = event.target;
    if (scrollHeight !== textHeight.current || value.length < text.length) catchUp();
    textHeight.current = scrollHeight;
  }

  return (
    <Field {...field}>
      {(wiring) => (
        <div
          data-text={`${text} `}
          style={{ '--rows': rows } as CSSProperties}
          className={clsx(boxClasses, mirrorClasses)}
        >
          <textarea
            className={clsx(inputClasses, 'absolute inset-0 h-full resize-none px-3.5 contain-strict')}
            {...wiring}
            {...control}
            onChange={onChange}
          />
        </div>
      )}
    </Field>
  );
}
