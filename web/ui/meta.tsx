import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function MetaList({ className, children }: { className?: string; children: ReactNode }) {
  return <ul className={clsx('flex flex-wrap gap-x-4 gap-y-1 text-sm text-muted', className)}>{children}</ul>;
}

interface MetaProps {
  icon: LucideIcon;
  /** What the icon means, for screen readers. */
  label?: string;
  children: ReactNode;
}

export function Meta({ icon: Icon, label, children }: MetaProps) {
  return (
    <li className="flex gap-1.5">
      <Icon aria-hidden className="mt-0.75 size-4" />
      {label && <span className="sr-only">{label}: </span>}
      <span dir="auto">{children}</span>
    </li>
  );
}
