import type { Fetch } from '../http/http';
import { lookUp } from '../http/lookup';
import { lookupsBefore } from '../replica/lookups';
import type { Replica } from '../replica/replica';

/** Asks the stored lookups again, one at a time, so that what the user may no longer see leaves the device. */
export async function recheckLookups(replica: Replica, send: Fetch, olderThan: number): Promise<void> {
  for (const query of await lookupsBefore(replica, olderThan)) await lookUp(replica, send, query);
}
