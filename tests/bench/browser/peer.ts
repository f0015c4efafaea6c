import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle';
import type { Scope } from './scope';

const PEER = join(import.meta.dirname, '../peer');

/** RxDB's server, holding these tasks, and the script for its devices. The first use installs RxDB. */
export async function startPeer(scope: Scope, views: object[]) {
  // npm writes this file last.
  if (!existsSync(join(PEER, 'node_modules/.package-lock.json')))
    execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--loglevel=error'], { cwd: PEER });
  const server = await (await import('../peer/server.js')).startServer(views);
  scope.defer(server.stop);
  const script = await bundle(join(PEER, 'page.js'), { ws: join(PEER, 'browser-ws.js') });
  return { url: server.url, script };
}
