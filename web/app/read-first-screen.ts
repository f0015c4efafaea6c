import { readFirstCards } from '../features/browse/first-cards';
import { readAhead } from '../queries/read-ahead';
import { actingAs, type Device } from '../replica/device';
import { openReplica, readDevice, readMe, readMeta } from './open-replica';
import { QUIET_AT, readOwnCursor } from './quiet';
import { START_PATH } from './start-path';

/** After this long, as during an upgrade, the page draws what it can. */
const PATIENCE_MS = 1000;

const moveTo = (path: string) => history.replaceState(null, '', path);

/** True if the app was opened at home, and Today is known to be empty. */
async function read(device: Device): Promise<unknown> {
  const { identity, actingFor } = await readAhead(device, readDevice);
  if (!identity) return;
  const replica = openReplica(actingAs(identity, actingFor));
  const quietAt = !history.state && location.pathname === '/' && localStorage.getItem(QUIET_AT);
  const [cursor] = await replica.snapshot(() =>
    Promise.all([
      quietAt && readOwnCursor(replica),
      readAhead(replica, readMe),
      readAhead(replica, readMeta),
      (quietAt || location.pathname === START_PATH) && readAhead(replica, readFirstCards),
    ]),
  );
  return cursor && String(cursor.version) === quietAt;
}

/** Reads all that the first screen shows, so that it is rendered once. A failure is left for the screen to meet. */
export async function readFirstScreen(device: Device): Promise<void> {
  // An app on iOS keeps the start address that it was installed with, which may be Browse's.
  if (Reflect.get(navigator, 'standalone') && !history.state && location.pathname === START_PATH) moveTo('/');
  const quiet = await Promise.race([
    read(device).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (quiet) moveTo(START_PATH);
}
