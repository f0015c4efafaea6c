import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Card } from './card';

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  level?: 2 | 3;
  className?: string;
  children?: ReactNode;
}

export function Section({ title, description, actions, level = 2, className, children }: SectionProps) {
  const Heading = `h${level}` as const;
  return (
    <section className={clsx('flex min-w-0 flex-col gap-4', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-[1_1_10rem]">
          <Heading className={clsx('font-bold', level === 2 ? 'text-xl' : 'text-lg')}>{title}</Heading>
          {description && <p className="mt-0.5 text-sm text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** One titled card of a page of settings. */
export function SectionCard(section: ComponentProps<typeof Section>) {
  return (
    <Card role="region" aria-label={section.title} className="sm:p-6">
      <Section {...section} />
    </Card>
  );
}
