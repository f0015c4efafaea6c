import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';

const NEAR_BOTTOM_PX = 48;

/** Room for the divider and a day's heading. */
const ABOVE_UNREAD_PX = 88;

/** A message's padding, which need not be on screen. */
const BELOW_TEXT_PX = 12;

/** The message that the reader is at, and where in the log it was. Null means the end of the thread. */
type Place = { message: HTMLElement; offsetTop: number } | null;

function placeIn(log: HTMLElement): Place {
  const messages = [...log.querySelectorAll<HTMLElement>('[data-message]')];
  const message = messages.find(({ offsetTop }) => offsetTop >= log.scrollTop) ?? messages.at(-1);
  return message ? { message, offsetTop: message.offsetTop } : null;
}

const isNearEnd = (log: HTMLElement) => log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM_PX;

const receivedIn = (log: HTMLElement) => [...log.querySelectorAll<HTMLElement>('[data-received]')];

/** How many received messages there are down to the bottom of the screen. */
function seenIn(log: HTMLElement): number {
  const bottom = isNearEnd(log) ? Infinity : log.scrollTop + log.clientHeight + BELOW_TEXT_PX;
  const last = receivedIn(log).findLast(({ offsetTop, offsetHeight }) => offsetTop + offsetHeight <= bottom);
  return Number(last?.dataset.received ?? 0);
}

/**
 * Follows new messages while the reader is at the end, but never takes the first unread one off the screen.
 * Otherwise it holds their place, which Safari would not.
 */
export function useThreadScroll(unreadStart: number | null) {
  const logRef = useRef<HTMLDivElement>(null);
  const place = useRef<Place>(null);
  const lastTop = useRef(0);
  const stoppedShort = useRef(false);
  /** The unread messages that the reader has gone past by choice. */
  const passed = useRef<number>(null);
  const [atEnd, setAtEnd] = useState(true);
  const [seen, setSeen] = useState(0);

  const restore = useCallback(() => {
    const log = logRef.current;
    if (!log) return;

    // A render can come between a scroll and its event, and must not undo the scroll.
    if (!place.current) {
      // The keyboard opening also moves the end away, but the reader has not left.
      const moved = stoppedShort.current
        ? log.scrollTop !== lastTop.current
        : log.scrollTop < lastTop.current;
      if (moved && !isNearEnd(log)) place.current = placeIn(log);
      else if (moved && stoppedShort.current) passed.current = unreadStart;
    }

    if (place.current) {
      const { message, offsetTop } = place.current;
      // Setting an unchanged position would still stop a flick on iOS.
      if (message.isConnected && message.offsetTop !== offsetTop)
        log.scrollTop += message.offsetTop - offsetTop;
      place.current = placeIn(log);
    } else {
      const start = passed.current === unreadStart ? null : unreadStart;
      const first = start && receivedIn(log).find(({ dataset }) => Number(dataset.received) >= start);
      log.scrollTop = first ? first.offsetTop - ABOVE_UNREAD_PX : log.scrollHeight;
      stoppedShort.current = !isNearEnd(log);
    }
    lastTop.current = log.scrollTop;
    setAtEnd(!place.current && !stoppedShort.current);
    setSeen(seenIn(log));
  }, [unreadStart]);

  useLayoutEffect(restore);

  useEffect(() => {
    const log = logRef.current;
    if (!log) return;
    const resizes = new ResizeObserver(restore);
    for (const element of [log, ...log.children]) resizes.observe(element);
    return () => resizes.disconnect();
  }, [restore]);

  function goToEnd() {
    place.current = null;
    lastTop.current = 0;
    stoppedShort.current = false;
    passed.current = unreadStart;
    restore();
  }

  function noteScroll() {
    const log = logRef.current;
    if (!log) return;
    if (place.current && isNearEnd(log)) {
      place.current = null;
      stoppedShort.current = false;
      passed.current = unreadStart;
    }
    if (!place.current && !stoppedShort.current && isNearEnd(log)) {
      // Going to the very end here would undo each small scroll away from it.
      lastTop.current = log.scrollTop;
      setAtEnd(true);
      setSeen(seenIn(log));
    } else restore();
  }

  return { logRef, atEnd, seen, noteScroll, goToEnd };
}
