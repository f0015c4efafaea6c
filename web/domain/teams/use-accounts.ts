import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isAutomatic } from '../../replica/automatic';
import { isRefusedUpload, isWaiting } from '../../replica/file-tables';
import { assistedBy } from '../../replica/former/former-users';
import { followPageLifecycle } from '../../replica/page-lifecycle';
import { isSameOwner, Replica } from '../../replica/replica';
import { useAccount } from '../../session/account';
import { useSession } from '../../session/session';

/** Every tab follows. With no id, the user goes back to their own account. */
export function useSwitch(): (ownerId?: string, path?: string) => Promise<void> {
  const { device } = useAccount();
  const navigate = useNavigate();
  return async (actingFor, path = '/') => {
    await device.change(() => ({ actingFor }));
    await navigate(path);
  };
}

/** The replicas of the user's accounts that are on this device and not on screen. Undefined until they are open. */
export function useOtherReplicas(): Replica[] | undefined {
  const { identity, owners = [] } = useAccount();
  const { owner: shown } = useSession().replica;
  const { installationId, arrivedAt } = shown;
  const [userId, ownerIds] = [identity?.userId, owners.map(({ id }) => id).join()];
  const [replicas, setReplicas] = useState<Replica[]>();

  useEffect(() => {
    if (!userId) return;
    const own = { installationId, userId, arrivedAt };
    const opening = assistedBy(own).then((stored) =>
      [own, ...stored.filter((one) => ownerIds.split(',').includes(one.userId))]
        .filter((one) => !isSameOwner(one, shown))
        .map((one) => new Replica(one))
        .map((replica) => ({ replica, unfollow: followPageLifecycle(replica) })),
    );
    void opening.then((opened) => setReplicas(opened.map(({ replica }) => replica)));
    return () =>
      void opening.then((opened) => {
        for (const { replica, unfollow } of opened) {
          unfollow();
          replica.close({ disableAutoOpen: true });
        }
      });
  }, [installationId, userId, arrivedAt, ownerIds, shown]);
  return replicas;
}

async function countUnsent({ outbox, notSent, uploads, setAside, drafts }: Replica) {
  const [waiting, refused, files, aside, drafted] = await Promise.all([
    outbox.toArray(),
    notSent.toArray(),
    uploads.toArray(),
    setAside.count(),
    drafts.count(),
  ]);
  const entries = [...waiting, ...refused].filter((entry) => !isAutomatic(entry));
  return {
    items: entries.length + files.filter((one) => isWaiting(one) || isRefusedUpload(one)).length + aside,
    drafted,
  };
}

/** How much of these replicas' work has not reached the server, and how many drafts they hold. */
export const useUnsentIn = (replicas: Replica[] | undefined) =>
  useLiveQuery(async () => {
    if (!replicas) return undefined;
    // One that has just been closed or removed holds nothing.
    const counts = await Promise.all(
      replicas.map((one) => countUnsent(one).catch(() => ({ items: 0, drafted: 0 }))),
    );
    const sum = (key: 'items' | 'drafted') => counts.reduce((total, one) => total + one[key], 0);
    return { items: sum('items'), drafts: sum('drafted') };
  }, [replicas]);
