import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { FieldError, useWiring, type ControlProps } from './field';

type ToggleProps = Omit<ControlProps<boolean>, 'optional'>;

const row = 'flex min-h-11 cursor-pointer has-disabled:cursor-not-allowed has-disabled:opacity-50';

/** The native checkbox inside either control, and the hint and error below it. */
function useToggle({ hint, error, value, onChange, name, disabled }: ToggleProps, hintClassName: string) {
  const wiring = useWiring({ hint, error });
  const change = (event: { target: { checked: boolean } }) => onChange(event.target.checked);
  const notes = (
    <>
      {hint && (
        <p id={`${wiring.id}-hint`} className={clsx('-mt-2 text-sm text-muted', hintClassName)}>
          {hint}
        </p>
      )}
      <FieldError id={wiring.id} error={error} />
    </>
  );
  return { notes, input: { type: 'checkbox', checked: value, onChange: change, name, disabled, ...wiring } };
}

export function Checkbox(props: ToggleProps) {
  const { input, notes } = useToggle(props, 'ps-9');
  return (
    <div className={props.className}>
      <label className={clsx(row, 'min-w-11 gap-3 py-2.5')}>
        <span className="relative grid size-6 shrink-0 place-items-center">
          <input
            {...input}
            className="absolute inset-0 size-6 cursor-[inherit] appearance-none rounded-[0.4375rem] border-[1.5px] border-line-strong bg-surface transition-colors checked:border-brand checked:bg-brand aria-invalid:border-danger"
          />
          {props.value && (
            <Check
              aria-hidden
              strokeWidth={3}
              className="pointer-events-none relative size-4 text-on-brand"
            />
          )}
        </span>
        <span className={props.hideLabel ? 'sr-only' : 'font-medium'}>{props.label}</span>
      </label>
      {notes}
    </div>
  );
}

export function Switch(props: Omit<ToggleProps, 'hideLabel'>) {
  const { input, notes } = useToggle(props, 'pe-16');
  return (
    <div className={props.className}>
      <label className={clsx(row, 'items-center justify-between gap-4 py-2')}>
        <span className="font-medium">{props.label}</span>
        <span className="relative flex shrink-0">
          <input
            {...input}
            role="switch"
            className="peer h-7 w-12 cursor-[inherit] appearance-none rounded-full border-[1.5px] border-line-strong bg-sunken transition-colors checked:border-brand checked:bg-brand"
          />
          <span className="pointer-events-none absolute top-1 left-1 size-5 scale-90 rounded-full border border-transparent bg-line-strong transition peer-checked:translate-x-5 peer-checked:scale-100 peer-checked:bg-on-brand" />
        </span>
      </label>
      {notes}
    </div>
  );
}
