import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Session } from './webdriver';

const INSTALL =
  'Run `apt-get install firefox-esr webkit2gtk-driver xvfb xauth`, and put geckodriver on PATH (conda-forge has it).';

function program(name: string) {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find(existsSync);
  if (!path) throw new Error(`${name} is not on PATH. ${INSTALL}`);
  return path;
}

/** Whatever Firefox still tries in the background goes to this proxy, which hangs up. Loopback bypasses it. */
const quietFirefox = (deadEnd: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': deadEnd,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': deadEnd,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'media.gmp-manager.updateEnabled': false,
});

export const BROWSERS = {
  Firefox: (port: number, deadEnd: number) => ({
    command: [program('geckodriver'), '--host', '127.0.0.1', '--port', String(port), '--websocket-port', '0'],
    capabilities: {
      'moz:firefoxOptions': {
        binary: program('firefox-esr'),
        args: ['-headless'],
        prefs: quietFirefox(deadEnd),
      },
    },
  }),
  // Its MiniBrowser fetches nothing by itself.
  WebKitGTK: (port: number) => ({
    command: [program('xvfb-run'), '-a', program('WebKitWebDriver'), '--host=127.0.0.1', `--port=${port}`],
    capabilities: {},
  }),
};

async function hangingUp() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: server.address().port };
}

/** Runs `work` in a browser with an empty home folder. */
export async function withBrowser(name: keyof typeof BROWSERS, work: (session: Session) => Promise<void>) {
  const [spare, deadEnd] = [await hangingUp(), await hangingUp()];
  deadEnd.server.unref();
  await once(spare.server.close(), 'close');
  const { command, capabilities } = BROWSERS[name](spare.port, deadEnd.port);
  const home = await mkdtemp(join(tmpdir(), 'nearhand-browser-'));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' };
  // In a process group of its own, so that the browser and the display end with it.
  const driver = spawn(command[0], command.slice(1), { env, detached: true, stdio: 'ignore' });
  const exited = once(driver, 'exit');
  try {
    const session = await Session.start(`http://127.0.0.1:${spare.port}`, capabilities);
    await work(session).finally(() => session.end().catch(() => undefined));
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
    deadEnd.server.close();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
