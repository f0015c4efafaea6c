import { Dexie } from 'dexie';
import type { Device, FormerUser } from '../device';
import { isSameOwner, replicaName, type Owner } from '../replica';

/** Whose replicas are on this device. */
const storedReplicas = async (): Promise<Owner[]> =>
  (await Dexie.getDatabaseNames()).flatMap((name) => {
    const [, installationId = '', userId = '', assistantId] = name.split(':');
    const owner = { installationId, userId, assistantId };
    return name === replicaName(owner) ? owner : [];
  });

/** The replicas in which a user acts for others. */
export const assistedBy = async ({ installationId, userId, arrivedAt }: Owner): Promise<Owner[]> =>
  (await storedReplicas()).flatMap((one) =>
    one.installationId === installationId && one.assistantId === userId ? { ...one, arrivedAt } : [],
  );

export const isWorthNoting = ({ left, turnedAway }: FormerUser) => left !== 'nothing' || turnedAway;

/** Finds replicas that nothing accounts for, as 0.2.0 left them. Nobody knows who typed their work. */
export async function noteStrayReplicas(device: Device): Promise<void> {
  // Before the state, since a user is noted before their replica is made.
  const owners = (await storedReplicas()).filter(({ assistantId }) => !assistantId);
  await device.change(({ identity, former = [] }) => {
    const strays = owners
      .filter((owner) => ![identity, ...former].some((known) => known && isSameOwner(known, owner)))
      .map((owner): FormerUser => ({ ...owner, ended: 'signed-out', left: 'uncleared' }));
    return strays.length ? { former: [...former, ...strays] } : {};
  });
}
