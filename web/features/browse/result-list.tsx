import { clsx } from 'clsx';
import { deferred } from '../../ui/loading/deferred';
import { sheetClasses } from './row-classes';
import { screenful } from './use-list-layout';
import type { VirtualListProps } from './virtual-list';

const SHORT_LIST = 20;

function FirstRows<Row>({ label, rows, idOf, grid, cardHeight, children }: VirtualListProps<Row>) {
  return (
    <ul
      aria-label={label}
      className={clsx('isolate grid grid-cols-1', grid && 'md:grid-cols-2 md:*:even:border-s')}
    >
      {rows.slice(0, Math.max(SHORT_LIST, screenful(cardHeight))).map((row) => (
        <li key={idOf(row)} className="grid grid-cols-1">
          {children(row)}
        </li>
      ))}
    </ul>
  );
}

const VirtualList = deferred(() => import('./virtual-list'), 'VirtualList', FirstRows);

/** The first cards do not wait for the virtualiser, and a short list needs it only to ask for more. */
export function ResultList<Row>({ complete, ...props }: VirtualListProps<Row> & { complete: boolean }) {
  const isLong = props.rows.length > SHORT_LIST || props.onEnd !== null;
  return (
    <div className={sheetClasses}>
      {complete && isLong ? <VirtualList {...props} /> : <FirstRows {...props} />}
    </div>
  );
}
