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
          pin.places.length > 1 || pin.count > 99 ? 'size-10' : 'size-8',
          pin.hasJob ? 'rounded-lg bg-accent text-on-accent' : 'rounded-full bg-brand text-on-brand',
          chosen && 'ring-3 ring-ink',
        )}
      >
        {short().format(pin.count)}
        {pin.hasJob && pin.hasOpenTask && (
          <span className="absolute -top-2 -right-2 size-4 rounded-full border-2 border-surface bg-brand" />
        )}
      </span>
    </button>
  );
}
