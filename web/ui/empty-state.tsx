import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocumentTitle } from './browser/document-title';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  action?: ReactNode;
  level?: 1 | 2 | 3;
  className?: string;
}

export function EmptyState({ icon: Icon, title, text, action, level = 2, className }: EmptyStateProps) {
  const Heading = `h${level}` as const;
  return (
    <div data-empty className={clsx('flex flex-col items-center px-4 py-10 text-center sm:py-14', className)}>
      <span className="relative grid size-18 place-items-center rounded-full bg-brand-soft text-brand">
        <Icon aria-hidden strokeWidth={1.75} className="size-8" />
        <span className="absolute top-0.5 right-0.5 size-4 rounded-full bg-accent" />
      </span>
      <Heading className="mt-4 max-w-md text-lg font-bold text-balance">{title}</Heading>
      {text && <p className="mt-1 max-w-sm text-balance text-muted">{text}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

/** A whole page with one thing to say. */
export function MessagePage(props: EmptyStateProps) {
  useDocumentTitle(props.title);
  return <EmptyState level={1} className="mt-[10dvh]" {...props} />;
}
