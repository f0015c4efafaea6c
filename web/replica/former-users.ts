import { Dexie } from 'dexie';
import { idsOf } from '../../shared/kernel/fields';
import { COLLECTIONS } from '../../shared/registry/model';
import type { Device, FormerUser } from './device';
import { dropCached, isRefusedUpload, isWaiting } from './file-tables';
import { namedByWork } from './named-files';
import { isSameOwner, Replica, replicaName, type Owner } from './replica';
import { setWorkAside } from './set-aside';

async function dropDownloads(within: Replica, closedTo: number): Promise<void> {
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

async function keepUnsent({ installationId, userId, arrivedAt = 0, ended }: FormerUser): Promise<boolean> {
  // As no user, so that the replica is not closed to this write.
  const replica = new Replica({ installationId, userId, arrivedAt: -1 });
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

async function clear(device: Device, user: FormerUser): Promise<void> {
  const keeps = user.ended !== 'deleted' && user.ended !== 'logged-out' && (await keepUnsent(user));
  if (!keeps) await Dexie.delete(replicaName(user));
  const left: FormerUser['left'] = keeps ? 'unsent' : 'nothing';
  await device.change(({ former = [] }) => ({
    former: former
      .map((one) => (isSameOwner(one, user) && one.ended === user.ended ? { ...one, left } : one))
      .filter(isWorthNoting),
  }));
}

export const isWorthNoting = ({ left, turnedAway }: FormerUser) => left !== 'nothing' || turnedAway;

let lastTurn: Promise<unknown> = Promise.resolve();

/** A second clearing could otherwise delete the replica of a new login. Plain http has no locks between tabs. */
function inTurn(work: () => Promise<void>): Promise<unknown> {
  if (typeof navigator !== 'undefined' && 'locks' in navigator)
    return navigator.locks.request('former-users', work);
  return (lastTurn = lastTurn.then(work, work));
}

/** Removes what those who have left downloaded. The device notes them first, so one that is cut short is resumed. */
export async function clearFormerUsers(device: Device): Promise<void> {
  const next = async () => (await device.read()).former?.find(({ left }) => left === 'uncleared');
  if (!(await next())) return;
  await inTurn(async () => {
    for (let user = await next(); user; user = await next()) await clear(device, user);
  });
}

function ownerOf(name: string): Owner[] {
  const [, installationId = '', userId = ''] = name.split(':');
  return name === replicaName({ installationId, userId }) ? [{ installationId, userId }] : [];
}

/** Finds replicas that nothing accounts for, as 0.2.0 left them. Nobody knows who typed their work. */
export async function noteStrayReplicas(device: Device): Promise<void> {
  // Before the state, since a user is noted before their replica is made.
  const owners = (await Dexie.getDatabaseNames()).flatMap(ownerOf);
  await device.change(({ identity, former = [] }) => {
    const strays = owners
      .filter((owner) => ![identity, ...former].some((known) => known && isSameOwner(known, owner)))
      .map((owner): FormerUser => ({ ...owner, ended: 'signed-out', left: 'uncleared' }));
    return strays.length ? { former: [...former, ...strays] } : {};
  });
}
