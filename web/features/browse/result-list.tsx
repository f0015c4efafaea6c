import { clsx } from 'clsx';
import { Suspense } from 'react';
import { lazyNamed } from '../../ui/lazy-named';
import { screenful } from './use-list-layout';
import type { VirtualListProps } from './virtual-list';

const VirtualList = lazyNamed(() => import('./virtual-list'), 'VirtualList');

const SHORT_LIST = 20;

/** The first cards do not wait for the virtualiser, and a short list never needs it. */
export function ResultList<Row>({ complete, ...props }: VirtualListProps<Row> & { complete: boolean }) {
  const { label, rows, idOf, grid, cardHeight, children } = props;
  const first = (
    <ul aria-label={label} className={clsx('isolate grid grid-cols-1 gap-3.5', grid && 'md:grid-cols-2')}>
      {rows.slice(0, Math.max(SHORT_LIST, screenful(cardHeight))).map((row) => (
        <li key={idOf(row)} className="grid grid-cols-1">
          {children(row)}
        </li>
      ))}
    </ul>
  );
  if (!complete || rows.length <= SHORT_LIST) return first;
  return (
    <Suspense fallback={first}>
      <VirtualList {...props} />
    </Suspense>
  );
}
