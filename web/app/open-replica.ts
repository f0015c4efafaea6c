import { actFor } from '../http/http';
import type { Device, Identity } from '../replica/device';
import { recoverLastKeystrokes } from '../replica/drafts/last-keystrokes';
import { Replica, replicaName } from '../replica/replica';

/** Names one stay of one user on this device. */
export const stayOf = (identity: Identity) => `${replicaName(identity)} ${identity.arrivedAt}`;

let opened: { stay: string; replica: Replica } | undefined;

/** The same one for as long as the user stays, and acts for the same person. */
export function openReplica(identity: Identity): Replica {
  const stay = stayOf(identity);
  actFor(identity.assistantId && identity.userId);
  if (opened?.stay === stay) return opened.replica;
  const replica = new Replica(identity);
  // Storage was wiped, or the user left while this tab was frozen. A fresh start finds out who is here now.
  replica.onDeleted = () => location.reload();
  recoverLastKeystrokes(replica);
  opened = { stay, replica };
  return replica;
}

export const readDevice = (device: Device) => device.read();

export const readMe = (replica: Replica) =>
  replica.retrying(() => replica.rows('profiles').get(replica.owner.userId));

export const readMeta = (replica: Replica) => replica.retrying(() => replica.meta.get('meta'));
