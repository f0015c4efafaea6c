import { readCursors } from '../store/feeds';
import { watchOutbox } from '../store/outbox';
import type { Replica } from '../store/replica';
import { requestBackgroundSync } from './background';
import { catchUp, drain } from './exchange';
import { browserFetch, isUnauthorized } from './http';
import { backOff, retryLoop } from './loop';
import { openStream, type Stream } from './stream';

export type Connection = 'connecting' | 'online' | 'offline';

export interface Engine {
  /** Tries again now, without waiting for the back-off. */
  retry: () => void;
  stop: () => void;
}

interface Listeners {
  onConnection: (connection: Connection) => void;
  onUnauthorized: () => void;
}

/** On a network that blocks websockets, this is how often the device pulls. */
const POLL_MS = 4000;

/** Keeps a page's replica in step. Pushing and pulling retry apart, so that neither can hold up the other. */
export function startEngine(replica: Replica, { onConnection, onUnauthorized }: Listeners): Engine {
  let stream: Stream | null = null;
  let stopped = false;
  let pushFailed = false;
  let reconnect: ReturnType<typeof setTimeout> | undefined;

  const pushing = retryLoop(
    async () => {
      await drain(replica, browserFetch);
      pushFailed = false;
    },
    (error) => {
      pushFailed = true;
      if (isUnauthorized(error)) onUnauthorized();
      else if (stream) pulling.wake();
    },
  );

  const pulling = retryLoop(
    async () => {
      await catchUp(replica, browserFetch);
      const cursors = await readCursors(replica);
      if (stopped) return;
      onConnection('online');
      if (stream) return;
      if (pushFailed) pushing.wake();
      stream = openStream(replica, cursors, (wasLive) => {
        stream = null;
        clearTimeout(reconnect);
        reconnect = setTimeout(pulling.wake, wasLive ? backOff(0) : POLL_MS);
      });
    },
    (error) => {
      closeStream();
      if (isUnauthorized(error)) onUnauthorized();
      else onConnection('offline');
    },
  );

  function closeStream() {
    stream?.close();
    stream = null;
  }

  function retry() {
    pushing.wake();
    pulling.wake();
  }

  const unwatch = watchOutbox(replica, () => {
    pushing.wake();
    requestBackgroundSync();
  });
  const listening = new AbortController();
  const { signal } = listening;
  const retryIfVisible = () => {
    if (document.visibilityState === 'visible') retry();
  };
  // `navigator.onLine` lies both ways, so these events only prompt an attempt.
  for (const type of ['online', 'offline']) addEventListener(type, retry, { signal });
  document.addEventListener('visibilitychange', retryIfVisible, { signal });
  pulling.wake();

  return {
    retry,
    stop() {
      stopped = true;
      listening.abort();
      unwatch();
      pushing.stop();
      pulling.stop();
      clearTimeout(reconnect);
      closeStream();
    },
  };
}
