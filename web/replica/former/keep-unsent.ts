import { idsOf } from '../../../shared/kernel/fields';
import { COLLECTIONS } from '../../../shared/registry/stored-shape';
import type { FormerUser } from '../device';
import { dropCached, isRefusedUpload, isWaiting } from '../file-tables';
import { namedByWork } from '../named-files';
import { Replica } from '../replica';
import { setWorkAside } from './set-aside';

export async function dropDownloads(within: Replica, closedTo?: number): Promise<void> {
  const { cursors, lookups, cachedFiles, filePins } = within;
  const downloaded = [
    ...COLLECTIONS.map((name) => within.rows(name)),
    within.deletedRows,
    cursors,
    lookups,
    filePins,
  ];
  await dropCached(within, await cachedFiles.toCollection().primaryKeys());
  await Promise.all(downloaded.map((table) => table.clear()));
  await within.meta.update('meta', { closedTo, plan: null, syncedAt: null });
}

/** Returns whether any unsent work remains. */
async function dropSpareFiles(within: Replica): Promise<boolean> {
  const { uploads, fileBytes } = within;
  const attached = await uploads.toArray();
  const named = await namedByWork(within, idsOf(attached));
  const unsent = attached.filter((one) => named.has(one.id) || isWaiting(one) || isRefusedUpload(one));
  const isSpare = (key: string) => !unsent.some(({ id }) => key.split('/')[0] === id);
  for (const table of [uploads, fileBytes])
    await table.bulkDelete((await table.toCollection().primaryKeys()).filter(isSpare));

  const work = [within.outbox, within.notSent, within.drafts, within.setAside, uploads];
  return (await Promise.all(work.map((table) => table.count()))).some(Boolean);
}

export async function keepUnsent({
  installationId,
  userId,
  assistantId,
  arrivedAt = 0,
  ended,
}: FormerUser): Promise<boolean> {
  // As no user, so that the replica is not closed to this write.
  const replica = new Replica({ installationId, userId, assistantId, arrivedAt: -1 });
  try {
    // By itself, so that a full device has room for the rest.
    await replica.write((within) => dropDownloads(within, arrivedAt));
    return await replica.write(async (within) => {
      if (ended !== 'expired') await setWorkAside(within);
      return dropSpareFiles(within);
    });
  } finally {
    replica.close();
  }
}
