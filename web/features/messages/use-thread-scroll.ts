import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';

const NEAR_BOTTOM_PX = 48;

/** The message that the reader is at, and where in the log it was. Null means the end of the thread. */
type Place = { message: HTMLElement; offsetTop: number } | null;

function placeIn(log: HTMLElement): Place {
  const messages = [...log.querySelectorAll<HTMLElement>('[data-message]')];
  const message = messages.find(({ offsetTop }) => offsetTop >= log.scrollTop) ?? messages.at(-1);
  return message ? { message, offsetTop: message.offsetTop } : null;
}

/** Only scrolling up leaves the end. The keyboard opening also moves the end away, but the reader has not left. */
const isFollowing = (log: HTMLElement, lastTop: number) =>
  log.scrollTop >= lastTop || log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM_PX;

/** Follows new messages while the reader is at the end, and otherwise holds their place, which Safari would not. */
export function useThreadScroll() {
  const logRef = useRef<HTMLDivElement>(null);
  const place = useRef<Place>(null);
  const lastTop = useRef(0);
  const [atEnd, setAtEnd] = useState(true);

  const restore = useCallback(() => {
    const log = logRef.current;
    if (!log) return;
    // A render can come between a scroll and its event, and must not undo the scroll.
    if (!place.current && !isFollowing(log, lastTop.current)) place.current = placeIn(log);
    if (!place.current) {
      log.scrollTop = log.scrollHeight;
    } else {
      const { message, offsetTop } = place.current;
      // Setting an unchanged position would still stop a flick on iOS.
      if (message.isConnected && message.offsetTop !== offsetTop)
        log.scrollTop += message.offsetTop - offsetTop;
      place.current = placeIn(log);
    }
    lastTop.current = log.scrollTop;
  }, []);

  useLayoutEffect(restore);

  useEffect(() => {
    const log = logRef.current;
    if (!log) return;
    const resizes = new ResizeObserver(restore);
    for (const element of [log, ...log.children]) resizes.observe(element);
    return () => resizes.disconnect();
  }, [restore]);

  function noteScroll() {
    const log = logRef.current;
    if (!log) return;
    const following = isFollowing(log, place.current ? Infinity : lastTop.current);
    place.current = following ? null : placeIn(log);
    lastTop.current = log.scrollTop;
    setAtEnd(following);
  }

  function goToEnd() {
    place.current = null;
    lastTop.current = 0;
    setAtEnd(true);
    restore();
  }

  return { logRef, atEnd, noteScroll, goToEnd };
}
