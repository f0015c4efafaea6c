import { LOOKUP_ROWS } from '../../shared/domain/search/lookup-rows';
import type { Fetch } from '../http/http';
import { lookUp } from '../http/lookup';
import type { Pin } from '../replica/file-tables';
import { namedByRows } from '../replica/named-files';
import type { Replica } from '../replica/replica';
import { download } from './download';
import { hasFile } from './file-cache';
import { noteObstacle, pinPacks } from './pack-pins';
import type { Pack } from './packs';

/** One bad file must not hold up the rest, and a dead network must not be asked for every one. */
const MAX_FAILURES = 3;

type Attempt = (step: () => Promise<void>) => Promise<void>;

/** Pages have fixed bounds, so each message that leaves the feed renews one lookup rather than adding another. */
const pageEnds = (positions: number[]) =>
  new Set(positions.map((position) => Math.ceil(position / LOOKUP_ROWS) * LOOKUP_ROWS).reverse());

async function fetchFiles(replica: Replica, send: Fetch, pack: Pack, attempt: Attempt): Promise<void> {
  const met = new Set<Pin['obstacle']>();
  for (const { id, size } of pack.missingFiles) {
    if (met.has('no-room')) break;
    await attempt(async () => {
      if (await hasFile(replica, id, size)) return;
      const bytes = await download(replica, send, id, size);
      if ((await hasFile(replica, id, size)) || !(await namedByRows(replica, [id])).size) return;
      met.add(bytes ? 'no-room' : 'gone');
    });
  }
  await noteObstacle(replica, pack.key, [...met].at(-1));
}

/**
 * Pins every job pack and fetches what it lacks. Any number of tabs and workers may do so at once. It rejects when
 * it should be tried again soon, which a full device should not: that would spend the data plan for nothing.
 */
export async function fillPacks(replica: Replica, send: Fetch, signal?: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  const attempt: Attempt = async (step) => {
    signal?.throwIfAborted();
    await step().catch((error: unknown) => {
      if (failures.push(error) >= MAX_FAILURES) throw error;
    });
  };

  for (const { conversationId, missingMessages } of await pinPacks(replica)) {
    for (const end of pageEnds(missingMessages))
      await attempt(() => lookUp(replica, send, { kind: 'messages', conversationId, before: end + 1 }));
  }
  // Read again, since the history names files too.
  for (const pack of await pinPacks(replica)) await fetchFiles(replica, send, pack, attempt);
  if (failures.length) throw failures[0];
}
