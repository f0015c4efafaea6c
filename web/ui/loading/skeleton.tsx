import { clsx } from 'clsx';
import { t } from '../../words/t';
import { Card } from '../card';

export function Skeleton({ round, className = 'h-4 w-full' }: { round?: boolean; className?: string }) {
  return (
    <div
      aria-hidden
      className={clsx('animate-pulse bg-ink/10', round ? 'shrink-0 rounded-full' : 'rounded-md', className)}
    />
  );
}

export function SkeletonText({ lines = 3 }: { lines?: number }) {
  return (
    <div className="grid gap-2.5">
      {Array.from({ length: lines }, (_, line) => (
        <Skeleton key={line} className={clsx('h-3.5', line === lines - 1 && 'w-3/5')} />
      ))}
    </div>
  );
}

export function SkeletonRow() {
  return (
    <div className="flex items-center gap-3">
      <Skeleton round className="size-11" />
      <div className="grid flex-1 gap-2">
        <Skeleton className="h-3.5 w-2/5" />
        <Skeleton className="h-3 w-3/5" />
      </div>
    </div>
  );
}

function SkeletonCard() {
  return (
    <Card className="grid gap-4">
      <div className="flex justify-between gap-8">
        <Skeleton className="h-5 w-3/5" />
        <Skeleton className="h-5 w-14" />
      </div>
      <SkeletonText lines={2} />
      <SkeletonRow />
    </Card>
  );
}

interface SkeletonListProps {
  count?: number;
  of?: 'cards' | 'rows';
  label?: string;
  className?: string;
}

export function SkeletonList({
  count = 3,
  of = 'cards',
  label = t('Loading...'),
  className,
}: SkeletonListProps) {
  const Item = of === 'cards' ? SkeletonCard : SkeletonRow;
  return (
    <div role="status" className={clsx('grid gap-4', className)}>
      <span className="sr-only">{label}</span>
      {Array.from({ length: count }, (_, index) => (
        <Item key={index} />
      ))}
    </div>
  );
}

export function PageSkeleton() {
  return (
    <div className="gutter mx-auto w-full max-w-6xl py-6 sm:py-10">
      <Skeleton className="mb-7 h-8 w-48" />
      <SkeletonList />
    </div>
  );
}
