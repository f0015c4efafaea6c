import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { Option } from '../../../ui/fields/option';

const PRESSED = {
  brand: 'border-brand bg-brand text-on-brand',
  success: 'border-success bg-success text-surface',
  warning: 'border-warning bg-warning text-surface',
  danger: 'border-danger bg-danger text-on-danger',
  neutral: 'border-muted bg-muted text-surface',
};

export interface Toggle<T extends string> extends Option<T> {
  tone?: keyof typeof PRESSED;
  icon?: LucideIcon;
}

interface ToggleRowProps<T extends string> {
  label: string;
  options: Toggle<T>[];
  value: string | null;
  /** Null when the pressed one is pressed again. */
  onChange: (value: T | null) => void;
  className?: string;
}

/** At most one of a few large buttons. Unlike radios, they can be cleared, and an arrow key records nothing. */
export function ToggleRow<T extends string>({
  label,
  options,
  value,
  onChange,
  className,
}: ToggleRowProps<T>) {
  return (
    <div role="group" aria-label={label} className={clsx('flex min-w-0 flex-wrap gap-1.5', className)}>
      {options.map(({ tone = 'brand', icon: Icon, ...option }) => {
        const pressed = option.value === value;
        return (
          <button
            key={option.value}
            type="button"
            aria-pressed={pressed}
            // A double tap would take back what it had just recorded.
            onClick={({ detail: taps }) => (pressed ? taps < 2 && onChange(null) : onChange(option.value))}
            className={clsx(
              'inline-flex min-h-11 min-w-11 flex-auto items-center justify-center gap-1.5 rounded-control border px-2 py-1 text-sm font-semibold transition select-none active:scale-[0.98]',
              pressed
                ? PRESSED[tone]
                : 'border-line-strong/55 bg-surface hover:border-line-strong hover:bg-sunken',
            )}
          >
            {Icon && <Icon aria-hidden className="size-5" />}
            <span dir="auto">{option.label}</span>
          </button>
        );
      })}
    </div>
  );
}
