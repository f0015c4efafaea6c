import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { toneClasses, type Tone } from './look/tone';

export function Banner({ tone, actions, children }: { tone: Tone; actions: ReactNode; children: ReactNode }) {
  return (
    <div className={clsx('border-t', toneClasses[tone])}>
      <div className="gutter mx-auto flex max-w-6xl items-center gap-3 py-1.5">
        <p className="flex-1 text-sm text-ink">{children}</p>
        <div className="flex shrink-0 gap-1">{actions}</div>
      </div>
    </div>
  );
}
