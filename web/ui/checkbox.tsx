import { Check } from 'lucide-react';
import { FieldError, useWiring, type ControlProps } from './field';

export type ToggleProps = Omit<ControlProps<boolean>, 'optional' | 'hideLabel'>;

export function Checkbox({
  label,
  hint,
  error,
  value,
  onChange,
  className,
  hideLabel,
  ...rest
}: ToggleProps & { hideLabel?: boolean }) {
  const wiring = useWiring({ hint, error });
  return (
    <div className={className}>
      <label className="flex min-h-11 min-w-11 cursor-pointer gap-3 py-2.5 has-disabled:cursor-not-allowed has-disabled:opacity-50">
        <span className="relative grid size-6 shrink-0 place-items-center">
          <input
            type="checkbox"
            checked={value}
            onChange={(event) => onChange(event.target.checked)}
            className="absolute inset-0 size-6 cursor-[inherit] appearance-none rounded-[0.4375rem] border-[1.5px] border-line-strong bg-surface transition-colors checked:border-brand checked:bg-brand aria-invalid:border-danger"
            {...wiring}
            {...rest}
          />
          {value && (
            <Check
              aria-hidden
              strokeWidth={3}
              className="pointer-events-none relative size-4 text-on-brand"
            />
          )}
        </span>
        <span className={hideLabel ? 'sr-only' : 'font-medium'}>{label}</span>
      </label>
      {hint && (
        <p id={`${wiring.id}-hint`} className="-mt-2 ps-9 text-sm text-muted">
          {hint}
        </p>
      )}
      <FieldError id={wiring.id} error={error} />
    </div>
  );
}
