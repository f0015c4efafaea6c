import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { rich } from '../../words/rich';
import { t } from '../../words/t';

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
  hideLabel?: boolean;
  className?: string;
}

export interface ControlProps<Value, Next = Value> extends FieldProps {
  value: Value;
  onChange: (value: Next) => void;
  name?: string;
  disabled?: boolean;
}

/** The attributes of a native element that a control passes through untouched. */
export type PassThrough<Native> = Omit<
  Native,
  keyof ControlProps<string> | 'id' | 'children' | 'defaultValue'
>;

export interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

interface Count {
  length: number;
  max: number;
}

interface Notes extends Pick<FieldProps, 'hint' | 'error'> {
  count?: Count;
}

/** Counts code points, as zod does, so that the counter and the validation agree about emoji. */
export function countOf(text: string, max: number | undefined): Count | undefined {
  return max === undefined ? undefined : { length: [...text].length, max };
}

export function useWiring({ hint, error, count }: Notes): Wiring {
  const id = useId();
  const describers = [error && `${id}-error`, hint && `${id}-hint`, count && `${id}-count`].filter(Boolean);
  return {
    id,
    'aria-describedby': describers.join(' ') || undefined,
    'aria-invalid': error ? true : undefined,
  };
}

export function Field({
  label,
  optional,
  hideLabel,
  className,
  children,
  ...notes
}: FieldProps & Notes & { children: (wiring: Wiring) => ReactNode }) {
  const wiring = useWiring(notes);
  const { id } = wiring;
  return (
    <div className={clsx('min-w-0', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1.5 block w-fit text-sm font-semibold'}>
        <LabelText label={label} optional={optional} />
      </label>
      {children(wiring)}
      <div className="flex items-start gap-3">
        <div className="flex-1">
          <FieldError id={id} error={notes.error} />
          {notes.hint && (
            <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
              {notes.hint}
            </p>
          )}
        </div>
        {notes.count && <Counter id={id} {...notes.count} />}
      </div>
    </div>
  );
}

export function LabelText({ label, optional }: Pick<FieldProps, 'label' | 'optional'>) {
  return (
    <>
      {label}
      {optional && <span className="font-normal text-muted"> {t('(optional)')}</span>}
    </>
  );
}

export function FieldError({ id, error }: { id: string; error?: string }) {
  if (!error) return null;
  return (
    <p id={`${id}-error`} role="alert" className="mt-1.5 flex gap-1.5 text-sm font-medium text-danger">
      <CircleAlert aria-hidden className="mt-0.75 size-4" />
      {error}
    </p>
  );
}

const spoken = (words: ReactNode) => <span className="sr-only">{words}</span>;

function Counter({ id, length, max }: Count & { id: string }) {
  const over = length > max;
  return (
    <p
      id={`${id}-count`}
      className={clsx(
        'mt-2 text-xs whitespace-nowrap tabular-nums',
        over ? 'font-semibold text-danger' : 'text-muted',
      )}
    >
      {over
        ? rich('{count, plural, other {{count} too many<spoken> characters</spoken>}}', {
            count: length - max,
            spoken,
          })
        : rich('{length} / {max}<spoken> characters</spoken>', { length, max, spoken })}
    </p>
  );
}
