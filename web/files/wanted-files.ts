import { isReady } from '../../shared/domain/files/attachment';
import type { FileSize } from '../../shared/domain/files/file';
import { DAY } from '../../shared/values/time/time';
import type { Replica } from '../replica/replica';
import { watchQuery } from '../replica/watch-query';

/** Well within the cache, so that these never push each other out. */
const AHEAD = { files: 100, bytes: 40 * 1024 * 1024, age: 30 * DAY };

export interface Wanted {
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

/** After a failure, a thread still fetches what it shows. */
export const watchWantedFiles = (replica: Replica, onChange: (files: Wanted[]) => void) =>
  watchQuery(
    () => wantedFiles(replica),
    onChange,
    () => undefined,
  );
