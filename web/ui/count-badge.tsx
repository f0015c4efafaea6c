import { clsx } from 'clsx';

interface CountBadgeProps {
  count: number;
  /** What is counted, such as "unread". Only screen readers get it. */
  label?: string;
  className?: string;
}

export function CountBadge({ count, label, className }: CountBadgeProps) {
  if (count <= 0) return null;
  return (
    <span
      className={clsx(
        'inline-flex h-5 min-w-5 shrink-0 items-center justify-center rounded-full bg-accent px-1.5 text-xs font-bold whitespace-nowrap text-on-accent tabular-nums',
        className,
      )}
    >
      {count > 99 ? '99+' : count}
      {label && <span className="sr-only"> {label}</span>}
    </span>
  );
}
