import {
  defaultRangeExtractor,
  useWindowVirtualizer,
  type Range,
  type VirtualItem,
} from '@tanstack/react-virtual';
import { useCallback, useLayoutEffect, useMemo, useState, type RefObject } from 'react';

type Library = Parameters<typeof useWindowVirtualizer<Element, string>>[0];

interface DrawnLinesOptions extends Pick<
  Library,
  'count' | 'estimateSize' | 'overscan' | 'gap' | 'anchorTo' | 'initialOffset'
> {
  /** Under which the heights of the lines are remembered. */
  name: string;
  getItemKey: (line: number) => string;
  /** How far down the page the first line starts. */
  scrollMargin: number;
  /** Lines that are drawn wherever the page is scrolled to. */
  always?: number[];
  /** Never scrolls the page to make up for lines that change their height. */
  leaveScroll?: boolean;
}

/** How far down the page an element starts. It moves as panels and notices open above it. */
export function usePageOffset(element: RefObject<Element | null>, guess: number): number {
  const [offset, setOffset] = useState(guess);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      if (element.current) setOffset(Math.round(element.current.getBoundingClientRect().top + scrollY));
    });
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [element]);
  return offset;
}

/** By list. A scroll position is the same place again only if the lines above it are as tall as before. */
const lineHeights = new Map<string, VirtualItem<string>[]>();

/**
 * Chooses which lines of a list on the page to draw: those near the window, and the one that was last given to `hold`.
 * Its neighbours stay too, so that Tab goes on from there after any scrolling.
 */
export function useDrawnLines({ name, always, leaveScroll, ...options }: DrawnLinesOptions) {
  const { count, getItemKey } = options;
  const [held, setHeld] = useState<{ key: string; line: number }>();
  const hold = useCallback(
    (key: string, line: number) => setHeld((last) => (last?.key === key ? last : { key, line })),
    [],
  );
  // Lines come and go above it.
  const heldLine = useMemo(() => {
    for (let line = 0; held && line < count; line++) if (getItemKey(line) === held.key) return line;
    return held?.line;
  }, [held, count, getItemKey]);

  const rangeExtractor = useCallback(
    (range: Range) => {
      const kept = heldLine === undefined ? [] : [heldLine - 1, heldLine, heldLine + 1];
      const lines = new Set([...defaultRangeExtractor(range), ...kept, ...(always ?? [])]);
      return [...lines].filter((line) => line >= 0 && line < range.count).sort((a, b) => a - b);
    },
    [heldLine, always],
  );
  // oxlint-disable-next-line react/incompatible-library -- The build does not run the React Compiler.
  const virtualizer = useWindowVirtualizer<Element, string>({
    ...options,
    rangeExtractor,
    initialMeasurementsCache: lineHeights.get(name) ?? [],
    ...(leaveScroll && { scrollToFn: () => undefined }),
  });
  if (leaveScroll) virtualizer.shouldAdjustScrollPositionOnItemSizeChange = () => false;
  useLayoutEffect(() => () => void lineHeights.set(name, virtualizer.takeSnapshot()), [name, virtualizer]);
  return { virtualizer, hold };
}
