import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { hueStyle } from './look/hue';
import { toneClasses, type Tone } from './look/tone';

interface BadgeProps {
  tone?: Tone;
  /** Wins over `tone`. A negative index, as from a failed `indexOf`, does not. */
  hue?: number;
  icon?: LucideIcon;
  /** Unfilled, for a claim that nobody has checked. */
  outline?: boolean;
  /** No taller than a line of small text, and cut short where it has no room. */
  slim?: boolean;
  className?: string;
  children: ReactNode;
}

export function Badge({
  tone = 'neutral',
  hue = -1,
  icon: Icon,
  outline,
  slim,
  className,
  children,
}: BadgeProps) {
  const hued = hue >= 0;
  return (
    <span
      style={hued ? hueStyle(hue) : undefined}
      className={clsx(
        'inline-flex w-fit max-w-full items-center gap-1 text-xs font-semibold',
        slim ? 'min-w-0 rounded-md px-1.5 *:truncate' : 'rounded-lg border px-2 py-0.5',
        outline
          ? 'border-dashed border-line-strong text-muted'
          : ['border-transparent', hued ? 'hued' : toneClasses[tone]],
        className,
      )}
    >
      {Icon && <Icon aria-hidden strokeWidth={2.25} className="size-3.5" />}
      <span dir="auto">{children}</span>
    </span>
  );
}
