import { fillPacks } from '../files/fill-packs';
import { watchPacks } from '../files/pack-pins';
import { keepReceivedFiles } from '../files/received-files';
import { keepFilesTidy } from '../files/tidy-files';
import { drainUploads } from '../files/upload-lane';
import { browserFetch, isUnauthorized } from '../http/http';
import { watchOutdated } from '../http/outdated';
import { readCursors } from '../replica/feeds';
import { watchOutbox } from '../replica/outbox';
import type { Replica } from '../replica/replica';
import { queueLeftNotes } from '../replica/upgrade/proof-notes';
import { watchUploads } from '../replica/uploads';
import { backOff, retryLoop } from '../retry/loop';
import { requestBackgroundSync } from './background';
import { askToPersist } from './persist';
import { catchUpThroughCuts } from './pull';
import { drain } from './push';
import { openStream, type Stream } from './stream';

/** `slow` reaches the server, and has yet to catch up. */
export type Connection = 'connecting' | 'slow' | 'online' | 'offline';

export interface Engine {
  /** Tries again now, without waiting for the back-off. */
  retry: () => void;
  stop: () => void;
}

/** On a network that blocks websockets, this is how often the device pulls. */
const POLL_MS = 4000;

/**
 * Keeps a page's replica in step. Pushes, pulls, uploads and packs retry apart, so that none can hold up another.
 * Pulls wait for a first download that is already under way.
 */
export function startEngine(
  replica: Replica,
  onConnection: (connection: Connection) => void,
  downloading?: Promise<void>,
): Engine {
  let stream: Stream | null = null;
  let stopped = false;
  let pushFailed = false;
  let wasOffline = false;
  let reconnect: ReturnType<typeof setTimeout> | undefined;
  const listening = new AbortController();
  const { signal } = listening;

  const pushing = retryLoop(
    async () => {
      await drain(replica, browserFetch);
      pushFailed = false;
    },
    (error) => {
      pushFailed = true;
      if (stream && !isUnauthorized(error)) pulling.wake();
    },
  );

  const uploading = retryLoop(
    () => drainUploads(replica, browserFetch, signal),
    () => undefined,
  );

  const packing = retryLoop(
    () => fillPacks(replica, browserFetch, signal),
    () => undefined,
  );

  const pulling = retryLoop(
    async () => {
      await downloading;
      await catchUpThroughCuts(replica, browserFetch, () => stopped || onConnection('slow'), signal);
      const cursors = await readCursors(replica);
      if (stopped) return;
      onConnection('online');
      if (wasOffline) for (const lane of [uploading, packing]) lane.wake();
      wasOffline = false;
      if (stream) return;
      if (pushFailed) pushing.wake();
      stream = openStream(replica, cursors, (how) => {
        stream = null;
        // With no signal, the pull that follows would take as long again to fail.
        if (how === 'silent') onConnection('offline');
        clearTimeout(reconnect);
        reconnect = setTimeout(pulling.wake, how === 'blocked' ? POLL_MS : backOff(0));
      });
    },
    (error) => {
      closeStream();
      wasOffline = true;
      // The account is refreshed at a 401, which ends this engine.
      if (!isUnauthorized(error)) onConnection('offline');
    },
  );

  function closeStream() {
    stream?.close();
    stream = null;
  }

  function retry() {
    pushing.wake();
    pulling.wake();
    uploading.wake();
    packing.wake();
  }

  const unwatch = watchOutbox(replica, () => {
    pushing.wake();
    requestBackgroundSync();
  });
  const unwatchUploads = watchUploads(replica, () => {
    uploading.wake();
    requestBackgroundSync();
  });
  const unwatchPacks = watchPacks(replica, { onChange: packing.wake, onWin: askToPersist });
  const stopTidying = keepFilesTidy(replica);
  const stopFetching = keepReceivedFiles(replica, browserFetch);
  const retryIfVisible = () => {
    if (document.visibilityState === 'visible') retry();
  };
  // `navigator.onLine` lies both ways, so these events only prompt an attempt.
  for (const type of ['online', 'offline']) addEventListener(type, retry, { signal });
  document.addEventListener('visibilitychange', retryIfVisible, { signal });
  pulling.wake();
  askToPersist();
  // A failure leaves them as drafts, for the pack's screen or the next start.
  queueLeftNotes(replica).catch(() => undefined);

  // The work stays in the outbox, for the new version to convert and send.
  const unwatchOutdated = watchOutdated(() => {
    stop();
    onConnection('offline');
  });

  function stop() {
    stopped = true;
    listening.abort();
    unwatch();
    unwatchOutdated();
    unwatchUploads();
    unwatchPacks();
    stopTidying();
    stopFetching();
    packing.stop();
    uploading.stop();
    pushing.stop();
    pulling.stop();
    clearTimeout(reconnect);
    closeStream();
  }

  return { retry, stop };
}
