import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { Attaching } from './use-attaching';

export function PreparingTiles({ attaching, className }: { attaching: Attaching; className: string }) {
  const { preparing, ids, max } = attaching;
  return Array.from({ length: Math.min(preparing, max - ids.length) }, (_, index) => (
    <li key={index} className={clsx('grid place-items-center rounded-control border bg-sunken', className)}>
      <LoaderCircle role="img" aria-label="Preparing" className="size-5 animate-spin text-muted" />
    </li>
  ));
}
