import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** A page reads its rows after it mounts, so it is too short at first. Gives up once the user takes over. */
function scrollWhenTallEnough(top: number): () => void {
  const watching = new AbortController();
  const stop = () => watching.abort();
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) stop();
  });
  watching.signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, stop, { passive: true, signal: watching.signal });
  }
  observer.observe(document.body);
  return stop;
}

/** Does what a page load would: starts a new page at its top, returns to one where it was left, and moves focus. */
export function usePageChange(main: RefObject<HTMLElement | null>): void {
  const { pathname, key } = useLocation();
  const type = useNavigationType();
  const shown = useRef({ pathname, key });
  const positions = useRef(new Map<string, number>());

  useEffect(() => {
    history.scrollRestoration = 'manual';
  }, []);

  useLayoutEffect(() => {
    const note = () => positions.current.set(key, scrollY);
    addEventListener('scroll', note, { passive: true });
    return () => removeEventListener('scroll', note);
  }, [key]);

  useLayoutEffect(() => {
    // Reading the position would lay out the first screen before it is whole.
    if (shown.current.key === key) return;
    const stays = shown.current.pathname === pathname;
    shown.current = { pathname, key };
    if (stays) {
      positions.current.set(key, scrollY);
      return;
    }
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    const top = type === NavigationType.Pop ? positions.current.get(key) : 0;
    if (top) return scrollWhenTallEnough(top);
    scrollTo(0, 0);
  }, [main, pathname, key, type]);
}
