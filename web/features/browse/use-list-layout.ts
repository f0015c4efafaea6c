import type { VirtualItem } from '@tanstack/react-virtual';
import { useLayoutEffect, useState, type RefObject } from 'react';

/** How far down the page an element starts. It moves as panels and notices open above it. */
export function usePageOffset(element: RefObject<HTMLElement | null>, guess: number): number {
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

/** How many cards fill the window, with some to spare. */
export const screenful = (cardHeight: number) => Math.ceil(innerHeight / cardHeight) + 5;

/** By list. A scroll position is the same place again only if the lines above it are as tall as before. */
export const lineHeights = new Map<string, VirtualItem[]>();

/**
 * By history entry. A list that started anywhere else on the way back would measure lines that had been
 * skipped, and so move the rest.
 */
export const leftAt = new Map<string, { scrolled: number; scrollMargin: number }>();
