import { clsx } from 'clsx';
import { LoaderCircle, X } from 'lucide-react';
import { t } from '../../words/t';
import type { Attaching } from './use-attaching';

export function PreparingTiles({ attaching, className }: { attaching: Attaching; className: string }) {
  const { preparing, ids, max } = attaching;
  return Array.from({ length: Math.min(preparing, max - ids.length) }, (_, index) => (
    <li key={index} className={clsx('grid place-items-center rounded-control border bg-sunken', className)}>
      <LoaderCircle role="img" aria-label={t('Preparing')} className="size-5 animate-spin text-muted" />
    </li>
  ));
}

/** Lies over the corner of a tile. It looks small, and is a full-sized target. */
export function RemoveFileButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      // The next tile moves under a double tap.
      onClick={({ detail: clicks }) => clicks < 2 && onClick()}
      className="group absolute -end-1 -top-1 grid size-11 place-items-center rounded-full -outline-offset-6"
    >
      <span className="grid size-6.5 place-items-center rounded-full border bg-raised shadow-card group-hover:text-danger">
        <X aria-hidden className="size-4" />
      </span>
    </button>
  );
}
