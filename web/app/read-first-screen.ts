import { readFirstCards } from '../features/browse/first-cards';
import { readAhead } from '../queries/read-ahead';
import type { Device } from '../replica/device';
import { openReplica, readDevice, readMe, readMeta } from './open-replica';
import { START_PATH } from './start-path';

/** After this long, as during an upgrade, the page draws what it can. */
const PATIENCE_MS = 1000;

async function read(device: Device): Promise<void> {
  const { identity } = await readAhead(device, readDevice);
  if (!identity) return;
  const replica = openReplica(identity);
  await Promise.all([
    readAhead(replica, readMe),
    readAhead(replica, readMeta),
    location.pathname === START_PATH && readAhead(replica, readFirstCards),
  ]);
}

/** Reads all that the first screen shows, so that it is rendered once. A failure is left for the screen to meet. */
export const readFirstScreen = (device: Device) =>
  Promise.race([
    read(device).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
