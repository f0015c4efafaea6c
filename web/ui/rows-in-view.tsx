import { memo, useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { listen } from './browser/listen';
import { useDrawnLines, usePageOffset } from './browser/use-drawn-lines';
import { SHORT_LIST } from './short-list';

/** For the outermost element of a row. */
export interface RowProps {
  ref: (element: Element | null) => void;
  'data-index': number;
  'aria-posinset': number;
  'aria-setsize': number;
  onFocus: () => void;
}

interface RowsInViewProps<Row> {
  /** Under which the heights of the rows are remembered. */
  name: string;
  rows: Row[];
  idOf: (row: Row) => string;
  /** A guess, for rows that have not been drawn yet. */
  rowHeight: number;
  /** What the parent puts between its children, in pixels. */
  gap?: number;
  /** What the parent takes as a child, to stand in for the rows that are left out. */
  spacer: 'div' | 'li' | 'tbody';
  children: (row: Row, props: RowProps) => ReactNode;
}

interface DrawnRowProps<Row> {
  row: Row;
  id: string;
  index: number;
  count: number;
  measure: RowProps['ref'];
  hold: (id: string, index: number) => void;
  draw: RowsInViewProps<Row>['children'];
}

function DrawnRow<Row>({ row, id, index, count, measure, hold, draw }: DrawnRowProps<Row>) {
  return draw(row, {
    ref: measure,
    'data-index': index,
    'aria-posinset': index + 1,
    'aria-setsize': count,
    // React passes on the focus from a dialog that the row has opened, so that is held too.
    onFocus: () => hold(id, index),
  });
}

/** Scrolling draws only the rows that it brings in. */
const SteadyRow = memo(DrawnRow) as typeof DrawnRow;

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => listen(window, ['beforeprint'], () => flushSync(() => setPrinting(true))), []);
  useEffect(() => listen(window, ['afterprint'], () => setPrinting(false)), []);
  return printing;
}

/** The rows stay in the page's flow, so such a browser itself keeps what is being read still as they change. */
const ANCHORED = CSS.supports('overflow-anchor', 'auto');

/**
 * The children of a list or a table among other things on a page. Of a long one, only the rows near the window are
 * drawn, and the two ends, where Tab and screen readers come in.
 */
export function RowsInView<Row>(props: RowsInViewProps<Row>) {
  const { name, rows, idOf, rowHeight, gap = 0, spacer: Spacer, children } = props;
  const count = rows.length;
  const first = useRef<Element>(null);
  const ids = useMemo(() => rows.map(idOf), [rows, idOf]);
  // A short list is measured too, so that nothing moves when it grows long.
  const { virtualizer, hold } = useDrawnLines({
    ...{ name, count, gap },
    getItemKey: useCallback((index) => ids[index] ?? '', [ids]),
    estimateSize: () => rowHeight,
    overscan: 4,
    scrollMargin: usePageOffset(first, 0),
    always: useMemo(() => [0, count - 1], [count]),
    leaveScroll: ANCHORED,
  });
  const measureFirst = useCallback(
    (element: Element | null) => {
      first.current = element;
      virtualizer.measureElement(element);
    },
    [virtualizer],
  );

  const draw = (row: Row, index: number) => {
    const id = idOf(row);
    const measure = index ? virtualizer.measureElement : measureFirst;
    return <SteadyRow key={id} {...{ row, id, index, count, measure, hold }} draw={children} />;
  };
  if (usePrinting() || count <= SHORT_LIST) return rows.map(draw);

  return virtualizer.getVirtualItems().flatMap(({ index, start }, place, lines) => {
    const [row, above] = [rows[index], lines[place - 1]];
    if (row === undefined) return [];
    if (!above || above.index === index - 1) return draw(row, index);
    const style = { height: start - above.end - 2 * gap };
    return [
      <Spacer key={`above ${index}`} aria-hidden style={style} className="shrink-0 [overflow-anchor:none]">
        {Spacer === 'tbody' && <tr style={style} />}
      </Spacer>,
      draw(row, index),
    ];
  });
}
