import { fetchWhole, Unreachable, type Fetch } from '../http/http';

/** The start of a file. */
export interface Fetched {
  etag: string;
  chunks: Uint8Array<ArrayBuffer>[];
  length: number;
}

export const nothingFetched = (): Fetched => ({ etag: '', chunks: [], length: 0 });

/** The server reads all of a range from its store, however little of it gets through. */
const RANGE_BYTES = 1024 * 1024;

/** Requests that may bring nothing, one after another, once a file has begun to arrive. */
const MAX_MISSES = 3;

/** Where a file's bytes start in this answer, and how long the file is. Null for any other answer. */
function placeOf({ status, headers }: Pick<Response, 'status' | 'headers'>) {
  // A captive portal answers 200 too.
  if (!/^(image\/jpeg|application\/pdf)/.test(headers.get('content-type') ?? '')) return null;
  if (status === 200) return { start: 0, total: 0 };
  const [, start, total] = /^bytes (\d+)-\d+\/(\d+)$/.exec(headers.get('content-range') ?? '') ?? [];
  return status === 206 && total ? { start: Number(start), total: Number(total) } : null;
}

async function fetchRange(send: Fetch, path: string, held: Fetched, onGrowth: () => void) {
  const from = held.length;
  const headers = {
    Range: `bytes=${from}-${from + RANGE_BYTES - 1}`,
    ...(from > 0 && { 'If-Range': held.etag }),
  };
  let begun = false;
  const answer = await fetchWhole(send, path, { priority: 'low', headers }, (chunk, head) => {
    const place = placeOf(head);
    if (!place || (place.start !== 0 && place.start !== from)) return;
    if (!begun && place.start === 0)
      Object.assign(held, nothingFetched(), { etag: head.headers.get('etag') ?? '' });
    begun = true;
    held.chunks.push(chunk);
    held.length += chunk.length;
    onGrowth();
  }).catch(() => null);
  if (!answer) return 'more';
  if (answer.status === 404 && answer.headers.get('content-type')?.includes('json')) return 'gone';
  // What is held can be all of the file, if there was then no room to cache it.
  if (answer.status === 416 && answer.headers.get('content-range') === `bytes */${from}`) return 'whole';
  const place = placeOf(answer);
  return place && held.length >= place.total ? 'whole' : 'more';
}

/**
 * Fetches the rest of a file into `held`, through cuts, for as long as it gets anywhere. Null means that the server
 * does not have it for this user.
 */
export async function fetchFile(
  send: Fetch,
  path: string,
  held: Fetched,
  onGrowth: () => void,
): Promise<ArrayBuffer | null> {
  let furthest = held.length;
  for (let misses = 0; misses < MAX_MISSES;) {
    const outcome = await fetchRange(send, path, held, onGrowth);
    if (outcome !== 'more') return outcome === 'gone' ? null : new Blob(held.chunks).arrayBuffer();
    if (!held.length) break;
    misses = held.length > furthest ? 0 : misses + 1;
    furthest = Math.max(furthest, held.length);
  }
  throw new Unreachable();
}
