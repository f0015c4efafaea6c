import { liveQuery } from 'dexie';
import { isReady, type FileSize } from '../../shared/files/file';
import { DAY } from '../../shared/model/time';
import { hasFile } from '../store/file-cache';
import type { Replica } from '../store/replica';
import { download } from './download';
import type { Fetch } from './http';
import { retryLoop } from './loop';

/** Well within the cache, so that these never push each other out. */
const AHEAD = { files: 100, bytes: 40 * 1024 * 1024, age: 30 * DAY };

interface Wanted {
  id: string;
  size: FileSize;
}

/** The files of recent messages, newest first. Every thumbnail comes before any full size. */
async function wantedFiles(replica: Replica): Promise<Wanted[]> {
  const rows = await replica.rows('messages').where('files').above('').distinct().toArray();
  const files = rows
    .map(({ view }) => view)
    .filter(({ createdAt }) => Date.now() - createdAt < AHEAD.age)
    .sort((a, b) => b.createdAt - a.createdAt)
    .flatMap(({ attachments }) => attachments.filter(isReady))
    .slice(0, AHEAD.files);
  let bytes = 0;
  return [
    ...files.filter(({ kind }) => kind === 'image').map(({ id }): Wanted => ({ id, size: 'thumbnail' })),
    ...files
      .filter((file) => (bytes += file.bytes) <= AHEAD.bytes)
      .map(({ id }): Wanted => ({ id, size: 'full' })),
  ];
}

/** Fetches the files of messages as they arrive, so that they are there offline. Returns what stops it. */
export function keepReceivedFiles(replica: Replica, send: Fetch): () => void {
  let wanted: Wanted[] = [];
  // Once each, or a full device would spend the data plan on files that it cannot keep.
  const fetched = new Set<string>();
  const keyOf = ({ id, size }: Wanted) => `${id} ${size}`;
  const next = () => wanted.find((file) => !fetched.has(keyOf(file)));

  const fetching = retryLoop(
    async () => {
      for (let file = next(); file; file = next()) {
        if (!(await hasFile(replica, file.id, file.size))) await download(replica, send, file.id, file.size);
        fetched.add(keyOf(file));
      }
    },
    () => {
      // One bad file must not hold up the rest.
      const failed = next();
      if (failed) wanted = [...wanted.filter((file) => file !== failed), failed];
    },
  );
  const subscription = liveQuery(() => wantedFiles(replica)).subscribe({
    next(files) {
      wanted = files;
      fetching.wake();
    },
    // A thread still fetches what it shows.
    error: () => undefined,
  });
  return () => {
    wanted = [];
    subscription.unsubscribe();
    fetching.stop();
  };
}
