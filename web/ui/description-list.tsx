import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function DescriptionList({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <dl
      className={clsx(
        'grid grid-cols-[repeat(auto-fill,minmax(min(100%,14rem),1fr))] gap-x-6 gap-y-3.5',
        className,
      )}
    >
      {children}
    </dl>
  );
}

interface FactProps {
  label: string;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Fact({ label, icon: Icon, children }: FactProps) {
  return (
    <div className={clsx('relative', Icon && 'ps-13')}>
      <dt className="text-sm text-muted">
        {Icon && (
          <span className="absolute start-0 top-0.75 grid size-10 place-items-center rounded-control bg-brand-soft text-brand">
            <Icon aria-hidden className="size-5" />
          </span>
        )}
        {label}
      </dt>
      <dd dir="auto" className="w-fit font-medium">
        {children}
      </dd>
    </div>
  );
}

/** A full-width line of a receipt. */
export function FactRow({ label, total, children }: Omit<FactProps, 'icon'> & { total?: boolean }) {
  return (
    <div
      className={clsx(
        'col-span-full flex items-baseline justify-between gap-4',
        total ? 'border-t pt-3 font-bold' : 'not-last:-mb-1',
      )}
    >
      <dt className={clsx('wrap-break-word', !total && 'text-muted')}>{label}</dt>
      <dd className={clsx('max-w-3/5 shrink-0 text-end tabular-nums', total ? 'text-lg' : 'font-medium')}>
        {children}
      </dd>
    </div>
  );
}
