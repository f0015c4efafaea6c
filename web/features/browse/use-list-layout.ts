import { useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react';

function onResize(notify: () => void) {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** Tailwind's `md`. */
export const useWideScreen = () =>
  useSyncExternalStore(onResize, () => matchMedia('(width >= 48rem)').matches);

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
