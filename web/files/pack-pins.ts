import { evict, type Pin } from '../replica/file-tables';
import type { Replica } from '../replica/replica';
import { watchQuery } from '../replica/watch-query';
import { CACHE_ROOM, pinFiles } from './file-cache';
import { PACK_PREFIX, readPacks, type Pack } from './packs';

async function comparePins(replica: Replica) {
  const packs = await readPacks(replica);
  const pins = await replica.filePins.where('key').startsWith(PACK_PREFIX).toArray();
  return {
    packs,
    changed: packs.filter(
      ({ key, fileIds }) => pins.find((pin) => pin.key === key)?.fileIds.join() !== fileIds.join(),
    ),
    ended: pins.map(({ key }) => key).filter((key) => !packs.some((pack) => pack.key === key)),
  };
}

/** Keeps what each pack names from eviction, and releases the packs of jobs that have ended. */
export async function pinPacks(replica: Replica): Promise<Pack[]> {
  // There is seldom anything to do, and a write would hold up every screen while it looked.
  const glance = await replica.transaction('r', replica.tables, () => comparePins(replica));
  if (!glance.changed.length && !glance.ended.length) return glance.packs;
  return replica.write(async (within) => {
    const { packs, changed, ended } = await comparePins(within);
    for (const { key, fileIds, conversationId } of changed)
      await pinFiles(within, key, fileIds, conversationId);
    await within.filePins.bulkDelete(ended);
    await evict(within, CACHE_ROOM);
    return packs;
  });
}

export async function noteObstacle(replica: Replica, key: string, obstacle: Pin['obstacle']): Promise<void> {
  if ((await replica.filePins.get(key))?.obstacle !== obstacle)
    await replica.filePins.update(key, { obstacle });
}

/** Calls back at once, and whenever a pack begins, ends or needs something else, whichever tab caused it. */
export function watchPacks(replica: Replica, { onChange, onWin }: Record<'onChange' | 'onWin', () => void>) {
  let known: Pack[] | undefined;
  const read = () => replica.transaction('r', replica.tables, () => readPacks(replica));
  const compare = (packs: Pack[]) => {
    if (packs.some(({ key }) => known?.every((pack) => pack.key !== key))) onWin();
    if (JSON.stringify(packs) !== JSON.stringify(known)) onChange();
    known = packs;
  };
  return watchQuery(read, compare, onChange);
}
