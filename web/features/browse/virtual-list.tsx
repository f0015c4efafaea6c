import { clsx } from 'clsx';
import { useCallback, useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useDrawnLines, usePageOffset } from '../../ui/browser/use-drawn-lines';
import { useWideScreen } from '../../ui/browser/use-wide-screen';
import { leftAt } from './use-list-layout';
import { usePainted } from './use-painted';

export interface VirtualListProps<Row> {
  label: string;
  rows: Row[];
  idOf: (row: Row) => string;
  /** Two columns where there is room. */
  grid: boolean;
  /** A guess, for cards that have not been measured yet. */
  cardHeight: number;
  /** `onEnd` is called once this row is near the screen. */
  endIndex: number;
  onEnd: (() => void) | null;
  children: (row: Row) => ReactNode;
}

const OVERSCAN = 5;

export function VirtualList<Row>(props: VirtualListProps<Row>) {
  const { label, rows, idOf, grid, cardHeight, endIndex, onEnd, children } = props;
  const list = useRef<HTMLDivElement>(null);
  const columns = useWideScreen() && grid ? 2 : 1;
  const painted = usePainted(true);
  const entry = useLocation().key;
  const left = leftAt.get(entry);
  const scrollMargin = usePageOffset(list, left?.scrollMargin ?? 0);

  const getItemKey = useCallback(
    (line: number) => {
      const first = rows[line * columns];
      return first ? idOf(first) : '';
    },
    [rows, columns, idOf],
  );
  const { virtualizer, hold } = useDrawnLines({
    name: label,
    count: Math.ceil(rows.length / columns),
    estimateSize: () => cardHeight,
    overscan: painted ? OVERSCAN : 0,
    // Keeps the card being read still as others come and go above it. At the top, a new one should come into view.
    anchorTo: scrollY > scrollMargin ? 'end' : 'start',
    ...(left && { initialOffset: left.scrolled }),
    ...{ scrollMargin, getItemKey },
  });
  const lines = virtualizer.getVirtualItems();

  useLayoutEffect(
    () => () => {
      const { scrollOffset, options } = virtualizer;
      if (scrollOffset) leftAt.set(entry, { scrolled: scrollOffset, scrollMargin: options.scrollMargin });
      else leftAt.delete(entry);
    },
    [entry, virtualizer],
  );

  const nearEnd = ((virtualizer.range?.endIndex ?? 0) + OVERSCAN) * columns >= endIndex;
  useEffect(() => {
    if (nearEnd) onEnd?.();
  }, [nearEnd, onEnd]);

  return (
    <div
      ref={list}
      role="list"
      aria-label={label}
      style={{ height: virtualizer.getTotalSize() }}
      className="relative isolate [overflow-anchor:none]"
    >
      {lines.map(({ key, index, start }) => (
        <div
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          onFocus={() => hold(key, index)}
          style={{ top: start - scrollMargin }}
          className={clsx(
            'absolute inset-x-0 grid',
            columns === 2 ? 'grid-cols-2 *:even:border-s' : 'grid-cols-1',
          )}
        >
          {rows.slice(index * columns, (index + 1) * columns).map((row, column) => (
            <div
              key={idOf(row)}
              role="listitem"
              aria-posinset={index * columns + column + 1}
              aria-setsize={rows.length}
              className="grid grid-cols-1"
            >
              {children(row)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
