import { clsx } from 'clsx';
import { t } from '../words/t';

const LEFT_HALF = 'M12 2.5 8.8 8.4 2.2 9.6l4.6 4.9-.9 6.6 6.1-2.9';
const WHOLE = `${LEFT_HALF}l6.1 2.9-.9-6.6 4.6-4.9-6.6-1.2z`;

export const STAR_STEPS = [1, 2, 3, 4, 5];

/** `fill` runs from 0 to 1. The outline carries the contrast that the accent lacks on a light page. */
export function StarShape({ fill, className }: { fill: number; className: string }) {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={className}>
      {fill > 0 && <path d={fill < 1 ? LEFT_HALF : WHOLE} className="fill-accent" />}
      <path
        d={WHOLE}
        fill="none"
        strokeWidth={1.25}
        strokeLinejoin="round"
        className={clsx(fill > 0 ? 'stroke-accent-ink/80' : 'stroke-line-strong')}
      />
    </svg>
  );
}

/** Words that do not fit wrap out of sight, instead of being cut. */
const WHOLE_OR_HIDDEN =
  'flex h-lh min-w-0 flex-wrap overflow-hidden whitespace-nowrap before:h-lh before:w-px';

interface StarsProps {
  value: number;
  /** How many reviews the value averages. Left out for a single review. */
  count?: number;
  /** Smaller on a phone, where it leaves out the number that the stars show. */
  slim?: boolean;
  className?: string;
}

export function Stars({ value, count, slim, className }: StarsProps) {
  const text = clsx(
    'text-sm',
    slim && ['max-sm:text-xs', count === 0 ? WHOLE_OR_HIDDEN : 'shrink-0'],
    className,
  );
  if (count === 0) return <span className={clsx('text-muted', text)}>{t('No reviews yet')}</span>;

  const halves = Math.round(value * 2) / 2;
  const rating = Number(value.toFixed(1));
  return (
    <span
      role="img"
      aria-label={
        count === undefined
          ? t('Rated {rating} out of 5', { rating })
          : t('Rated {rating} out of 5, {count, plural, one {# review} other {# reviews}}', { rating, count })
      }
      className={clsx('inline-flex items-center gap-1 whitespace-nowrap', text)}
    >
      <span className="flex">
        {STAR_STEPS.map((step) => (
          <StarShape
            key={step}
            fill={halves - step + 1}
            className={clsx('size-4', slim && 'max-sm:size-3')}
          />
        ))}
      </span>
      {count !== undefined && (
        <>
          <span className={clsx('font-semibold text-ink', slim && 'max-sm:hidden')}>{value.toFixed(1)}</span>
          <span className="text-muted">({count})</span>
        </>
      )}
    </span>
  );
}
