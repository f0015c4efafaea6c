import { FORMER_PLACES } from '../../../shared/protocol/constants';
import { isAutomatic } from '../automatic';
import { isWaiting } from '../file-tables';
import { filesOf } from '../named-files';
import { replay } from '../rebase';
import type { OutboxEntry, Replica, SetAside, UnsentItem } from '../replica';
import { readState } from '../settle';
import { queueUploads } from '../uploads';

/** Moves all unsent work to where no screen shows it and nothing sends it. */
export async function setWorkAside(within: Replica): Promise<void> {
  const [waiting, refused, drafts, uploads] = await Promise.all([
    within.outbox.filter(({ awaits }) => !awaits).toArray(),
    within.notSent.toArray(),
    within.drafts.toArray(),
    within.uploads.filter(isWaiting).toArray(),
  ]);
  const byHand = (entry: OutboxEntry) => !isAutomatic(entry);
  await within.setAside.bulkAdd([
    ...uploads.flatMap(({ id, queuedBy }): UnsentItem[] => {
      const n = queuedBy.find((one) => !waiting.some((entry) => entry.n === one));
      return n === undefined ? [] : [{ kind: 'upload', fileId: id, n }];
    }),
    ...waiting.filter(byHand).map((entry): UnsentItem => ({ kind: 'waiting', entry })),
    ...refused.filter(byHand).map((entry): UnsentItem => ({ kind: 'refused', entry })),
    ...drafts.map((draft): UnsentItem => ({ kind: 'draft', draft })),
  ]);
  await within.uploads.bulkPut(uploads.map((upload) => ({ ...upload, queuedBy: [], sending: undefined })));
  await Promise.all([within.outbox.clear(), within.notSent.clear(), within.drafts.clear()]);
}

/**
 * An entry may have reached the server with only its answer lost, and must not be offered to send again.
 * Call it only with the user's feed at its head.
 */
export async function settleSetAside(within: Replica): Promise<void> {
  for (const item of await within.setAside.toArray()) {
    if (item.kind !== 'waiting') continue;
    const { id, entry } = item;
    const state = await readState(within, entry.replicaId);
    if (!state || state.lastN < entry.n) continue;
    await within.setAside.delete(id);
    const refusal = state.refusals.find(({ n }) => n === entry.n)?.refusal;
    const files = (await within.uploads.bulkGet(filesOf(entry))).flatMap((upload): UnsentItem[] =>
      upload?.state === 'local' ? [{ kind: 'upload', fileId: upload.id, n: entry.n }] : [],
    );
    await within.setAside.bulkAdd(refusal ? [{ kind: 'refused', entry: { ...entry, refusal } }] : files);
  }
}

/**
 * Under a new number, since the server would skip one that is lower than the last it has seen. It names its old one,
 * whose verdict may have left the feed.
 */
async function queueAgain(within: Replica, { n, ...work }: OutboxEntry): Promise<void> {
  const formerly = [...(work.formerly ?? []), { replicaId: work.replicaId, n }].slice(-FORMER_PLACES);
  const entry = { ...work, replicaId: within.replicaId, formerly };
  const queued = { ...entry, n: await within.outbox.add(entry) };
  await queueUploads(within, queued);
  await replay(within, [queued]);
}

async function putBack(within: Replica, item: SetAside): Promise<boolean> {
  switch (item.kind) {
    case 'waiting':
      await queueAgain(within, item.entry);
      break;
    case 'refused':
      await within.notSent.put(item.entry);
      break;
    case 'upload':
      await within.uploads.update(item.fileId, { queuedBy: [item.n] });
      break;
    case 'draft':
      if (await within.drafts.get(item.draft.key)) return false;
      await within.drafts.put(item.draft);
  }
  await within.setAside.delete(item.id);
  return true;
}

/** Returns work to where it was, in order. Resolves to false if a draft stayed, its form having a newer one. */
export function approveSetAside(replica: Replica, ids: number[]): Promise<boolean> {
  return replica.write(async (within) => {
    let all = true;
    for (const item of await within.setAside.bulkGet(ids))
      if (item && !(await putBack(within, item))) all = false;
    return all;
  });
}
