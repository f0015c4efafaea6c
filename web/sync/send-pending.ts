import type { Device } from '../store/device';
import { Replica } from '../store/replica';
import { finishSignOut, refreshAccount } from './account';
import { fillPacks } from './fill-packs';
import { isUnauthorized, type Fetch } from './http';
import { drain } from './push';
import { putWithFetch } from './put-file';
import { drainUploads } from './upload-lane';

export const BACKGROUND_SYNC_TAG = 'outbox';

/** Sends whatever this device owes the server, with no page open. It rejects when it should be tried again. */
export async function sendPending(device: Device, send: Fetch): Promise<void> {
  await finishSignOut(device, send);
  const { identity } = await device.read();
  if (!identity || identity.expired) return;
  const replica = new Replica(identity);
  try {
    // Each lane runs to its end, whatever becomes of the other.
    const lanes = [drain(replica, send), drainUploads(replica, putWithFetch(send))];
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    // What was just sent may have won a job.
    await fillPacks(replica, send);
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    await refreshAccount(device, send);
  } finally {
    replica.close();
  }
}
