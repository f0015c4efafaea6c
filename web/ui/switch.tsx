import type { ToggleProps } from './checkbox';
import { FieldError, useWiring } from './field';

export function Switch({ label, hint, error, value, onChange, className, ...rest }: ToggleProps) {
  const wiring = useWiring({ hint, error });
  return (
    <div className={className}>
      <label className="flex min-h-11 cursor-pointer items-center justify-between gap-4 py-2 has-disabled:cursor-not-allowed has-disabled:opacity-50">
        <span className="font-medium">{label}</span>
        <span className="relative flex shrink-0">
          <input
            type="checkbox"
            role="switch"
            checked={value}
            onChange={(event) => onChange(event.target.checked)}
            className="peer h-7 w-12 cursor-[inherit] appearance-none rounded-full border-[1.5px] border-line-strong bg-sunken transition-colors checked:border-brand checked:bg-brand"
            {...wiring}
            {...rest}
          />
          <span className="pointer-events-none absolute top-1 left-1 size-5 scale-90 rounded-full border border-transparent bg-line-strong transition peer-checked:translate-x-5 peer-checked:scale-100 peer-checked:bg-on-brand" />
        </span>
      </label>
      {hint && (
        <p id={`${wiring.id}-hint`} className="-mt-2 pe-16 text-sm text-muted">
          {hint}
        </p>
      )}
      <FieldError id={wiring.id} error={error} />
    </div>
  );
}
