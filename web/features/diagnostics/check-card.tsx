import { clsx } from 'clsx';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { SectionCard } from '../../ui/section';

interface Check {
  label: string;
  finding: string;
  /** Left out for a plain figure. */
  good?: boolean;
}

export function CheckCard({
  title,
  checks,
  children,
}: {
  title: string;
  checks: Check[];
  children: ReactNode;
}) {
  return (
    <SectionCard title={title}>
      <dl className="-my-2 divide-y">
        {checks.map(({ label, finding, good }) => {
          const Icon = good ? CircleCheck : CircleAlert;
          return (
            <div key={label} className="flex items-start justify-between gap-4 py-2.5">
              <dt className="text-muted">{label}</dt>
              <dd className="flex max-w-3/5 shrink-0 items-start gap-1.5 text-end font-medium">
                {finding}
                {good !== undefined && (
                  <Icon
                    aria-hidden
                    className={clsx('mt-0.75 size-4.5', good ? 'text-success' : 'text-warning')}
                  />
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      {children}
    </SectionCard>
  );
}
