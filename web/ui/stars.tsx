import { clsx } from 'clsx';
import { counted } from './counted';
import { STAR_STEPS, StarShape } from './star-shape';

interface StarsProps {
  value: number;
  /** How many reviews the value averages. Left out for a single review. */
  count?: number;
  className?: string;
}

export function Stars({ value, count, className }: StarsProps) {
  if (count === 0) return <span className={clsx('text-sm text-muted', className)}>No reviews yet</span>;

  const halves = Math.round(value * 2) / 2;
  const reviews = count === undefined ? '' : `, ${counted(count, 'review')}`;
  return (
    <span
      role="img"
      aria-label={`Rated ${Number(value.toFixed(1))} out of 5${reviews}`}
      className={clsx('inline-flex items-center gap-1 text-sm whitespace-nowrap', className)}
    >
      <span className="flex">
        {STAR_STEPS.map((step) => (
          <StarShape key={step} fill={halves - step + 1} className="size-4" />
        ))}
      </span>
      {count !== undefined && (
        <>
          <span className="font-semibold text-ink">{value.toFixed(1)}</span>
          <span className="text-muted">({count})</span>
        </>
      )}
    </span>
  );
}
