import { Dexie } from 'dexie';
import type { Device, FormerUser } from '../device';
import { isSameOwner, replicaName } from '../replica';
import { assistedBy, isWorthNoting } from './former-users';
import { keepUnsent } from './keep-unsent';

async function clear(device: Device, user: FormerUser): Promise<void> {
  let keeps = false;
  for (const owner of [...(await assistedBy(user)), user]) {
    if (user.ended !== 'deleted' && user.ended !== 'logged-out' && (await keepUnsent({ ...user, ...owner })))
      keeps = true;
    else await Dexie.delete(replicaName(owner));
  }
  const left: FormerUser['left'] = keeps ? 'unsent' : 'nothing';
  await device.change(({ former = [] }) => ({
    former: former
      .map((one) => (isSameOwner(one, user) && one.ended === user.ended ? { ...one, left } : one))
      .filter(isWorthNoting),
  }));
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** A second clearing could otherwise delete the replica of a new login. Plain http has no locks between tabs. */
export function inTurn(work: () => Promise<void>): Promise<unknown> {
  if (typeof navigator !== 'undefined' && 'locks' in navigator)
    return navigator.locks.request('former-users', work);
  return (lastTurn = lastTurn.then(work, work));
}

/** Removes what those who have left downloaded. The device notes them first, so one that is cut short is resumed. */
export async function clearFormerUsers(device: Device): Promise<void> {
  const next = async () => (await device.read()).former?.find(({ left }) => left === 'uncleared');
  await inTurn(async () => {
    for (let user = await next(); user; user = await next()) await clear(device, user);
  });
}
