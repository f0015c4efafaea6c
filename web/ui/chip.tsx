import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import type { ComponentProps } from 'react';
import { t } from '../words/t';
import { choiceClasses, coverClasses } from './look/control-classes';

const shape =
  'inline-flex min-h-11 max-w-full min-w-11 items-center justify-center gap-1.5 rounded-[1.375rem] px-3.5 py-1.5 text-sm font-medium';

interface ChipProps extends ComponentProps<'input'> {
  type: 'checkbox' | 'radio';
  label: string;
}

export function Chip({ label, ...input }: ChipProps) {
  return (
    <label className={clsx(shape, choiceClasses, 'has-checked:text-brand')}>
      <input className={coverClasses} {...input} />
      {input.checked && <Check aria-hidden strokeWidth={2.75} className="-ms-0.5 size-4" />}
      <span dir="auto">{label}</span>
    </label>
  );
}

export function RemovableChip({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <button
      type="button"
      aria-label={t('Remove {name}', { name: label })}
      onClick={onRemove}
      className={clsx(shape, 'border border-brand bg-brand-soft text-start text-brand disabled:opacity-50')}
    >
      <span dir="auto">{label}</span>
      <X aria-hidden strokeWidth={2.5} className="-me-0.5 size-4" />
    </button>
  );
}
