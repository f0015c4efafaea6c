import { settleSetAside } from './former/set-aside';
import { rebase } from './rebase';
import type { Replica } from './replica';
import { settle } from './settle';

/** Stores the server's rows beneath the previews of waiting work, and drops the work that they settle. */
export function storeUnderWork<Stored extends { ownAtHead: boolean }>(
  within: Replica,
  store: (within: Replica) => Promise<Stored | null>,
): Promise<Stored | null> {
  return rebase(within, async (queued) => {
    const stored = await store(within);
    if (stored)
      await Promise.all([
        settle(within, queued, stored.ownAtHead),
        stored.ownAtHead && settleSetAside(within),
      ]);
    return stored;
  });
}
