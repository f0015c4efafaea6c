import type { Device } from '../store/device';
import { Replica } from '../store/replica';
import { finishSignOut } from './account';
import { drain } from './exchange';
import { isUnauthorized, type Fetch } from './http';

export const BACKGROUND_SYNC_TAG = 'outbox';

/** Sends whatever this device owes the server, with no page open. It rejects when it should be tried again. */
export async function sendPending(device: Device, send: Fetch): Promise<void> {
  await finishSignOut(device, send);
  const { identity } = await device.read();
  if (!identity || identity.expired) return;
  const replica = new Replica(identity);
  try {
    await drain(replica, send);
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    await device.expire(identity.signedInAt);
  } finally {
    replica.close();
  }
}
