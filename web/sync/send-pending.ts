import { fillPacks } from '../files/fill-packs';
import { drainUploads } from '../files/upload-lane';
import { isUnauthorized, ServerError, type Fetch } from '../http/http';
import type { Device } from '../replica/device';
import { assistedBy } from '../replica/former/former-users';
import { Replica, type Owner } from '../replica/replica';
import { finishSignOut, refreshAccount } from './account';
import { drain } from './push';

/** Sends whatever this device owes the server, with no page open. It rejects when it should be tried again. */
export async function sendPending(device: Device, send: Fetch): Promise<void> {
  await finishSignOut(device, send);
  const { identity } = await device.read();
  if (!identity || identity.expired) return;
  const sending = [identity, ...(await assistedBy(identity))].map((owner) => sendFor(owner, device, send));
  await Promise.allSettled(sending);
  await Promise.all(sending);
}

async function sendFor(owner: Owner, device: Device, send: Fetch): Promise<void> {
  const replica = new Replica(owner);
  try {
    // Each lane runs to its end, whatever becomes of the other.
    const lanes = [drain(replica, send), drainUploads(replica, send)];
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    // What was just sent may have won a job.
    await fillPacks(replica, send);
  } catch (error) {
    // Only the next version can send it.
    if (error instanceof ServerError && error.status === 426) return;
    if (!isUnauthorized(error)) throw error;
    await refreshAccount(device, send);
  } finally {
    replica.close();
  }
}
