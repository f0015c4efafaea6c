import { clsx } from 'clsx';
import { perLocale } from '../../words/per-locale';
import type { Pin } from './pins';
import type { Spot } from './view';

const short = perLocale((locale) => new Intl.NumberFormat(locale, { notation: 'compact' }));

interface PinButtonProps {
  pin: Pin;
  at: Spot;
  chosen: boolean;
  onChoose: () => void;
}

export function PinButton({ pin, at, chosen, onChoose }: PinButtonProps) {
  const count = pin.openTasks || pin.jobs;
  return (
    <button
      type="button"
      aria-label={pin.label}
      aria-pressed={chosen}
      title={pin.label}
      onClick={onChoose}
      style={{ translate: `${at.x}px ${at.y}px` }}
      className="absolute -top-5.5 -left-5.5 grid size-11 place-items-center rounded-full"
    >
      <span
        className={clsx(
          'relative grid place-items-center border-2 border-surface text-xs font-bold tabular-nums',
          pin.places.length > 1 || count > 99 ? 'size-10' : 'size-8',
          pin.openTasks ? 'rounded-full bg-brand text-on-brand' : 'rounded-lg bg-accent text-on-accent',
          chosen && 'ring-3 ring-ink',
        )}
      >
        {short().format(count)}
        {pin.jobs > 0 && pin.openTasks > 0 && (
          <span className="absolute -top-3 -right-3 min-w-5 rounded-md border-2 border-surface bg-accent px-0.5 text-on-accent">
            {short().format(pin.jobs)}
          </span>
        )}
      </span>
    </button>
  );
}
