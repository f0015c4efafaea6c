import { clsx } from 'clsx';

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
