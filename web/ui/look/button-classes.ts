import { clsx } from 'clsx';

const variants = {
  primary: 'border-transparent bg-brand text-on-brand hover:bg-brand-strong',
  secondary: 'border-line-strong/55 bg-surface text-ink hover:border-line-strong hover:bg-sunken',
  ghost: 'border-transparent text-brand hover:bg-brand-soft',
  danger: 'border-transparent bg-danger text-on-danger hover:bg-danger/90',
  'danger-ghost': 'border-transparent text-danger hover:bg-danger-soft',
  accent: 'border-transparent bg-accent text-on-accent hover:brightness-105',
};

// A small button is narrower but no shorter, so every target stays 44 px high.
const sizes = {
  sm: 'min-h-11 gap-1.5 px-3 py-1.5 text-sm',
  md: 'min-h-11 gap-2 px-4.5 py-2 text-base',
  lg: 'min-h-13 gap-2 px-6 py-2 text-lg',
};

const base =
  'relative inline-flex items-center justify-center rounded-control border text-center font-semibold wrap-break-word transition select-none active:scale-[0.98] disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-progress';

export type ButtonVariant = keyof typeof variants;

export interface ButtonLook {
  variant?: ButtonVariant;
  size?: keyof typeof sizes;
  block?: boolean;
  className?: string;
}

export function buttonClasses({
  variant = 'primary',
  size = 'md',
  block,
  className,
}: ButtonLook = {}): string {
  return clsx(base, 'max-w-full min-w-11', variants[variant], sizes[size], block && 'w-full', className);
}

export function iconButtonClasses(variant: ButtonVariant = 'ghost', className?: string): string {
  const colors =
    variant === 'ghost' ? 'border-transparent text-muted hover:bg-ink/8 hover:text-ink' : variants[variant];
  return clsx(base, 'size-11 shrink-0', colors, className);
}

export const menuButtonClasses =
  'relative inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-control px-1.5 font-semibold hover:bg-ink/8';
