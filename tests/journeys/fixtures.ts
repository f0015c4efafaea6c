import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  test as base,
  chromium,
  expect,
  type Browser as SharedBrowser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import type { ApiClient } from '../support/api-client';
import { chromiumLaunchOptions } from '../support/chromium';
import { createTestDatabase } from '../support/database';
import { HostedServer } from '../support/hosted-server';
import { ServerProcess } from '../support/server-process';

export { expect };

/** Tags a journey that needs the service worker. The others are spared caching the app. */
export const OFFLINE = { tag: '@offline' };

/**
 * Tags a journey that needs a full Chromium with a profile on disk, for a relaunch, notifications or Background
 * Sync, and a server process that is really killed. The others share a browser and a process.
 */
export const WHOLE = { tag: '@whole' };

/** Tags a journey that needs only a server process of its own: to read its output, or to preload a module. */
export const OWN_PROCESS = { tag: '@process' };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** One person's browser. With a profile on disk, it can be closed and opened again with its storage. */
class Browser {
  context: BrowserContext;
  page: Page;
  /** Uncaught errors and breaches of the content security policy. Any of them fails the test. */
  readonly faults: string[] = [];

  constructor(private readonly openContext: () => Promise<BrowserContext>) {}

  async launch() {
    this.context = await this.openContext();
    this.context.on('weberror', (error) => this.faults.push(error.error().stack));
    this.context.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) this.faults.push(message.text());
    });
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    return this.page;
  }

  close() {
    return this.context.close();
  }
}

/** A full Chromium of its own. */
function withProfile(profileDir: string, options: BrowserContextOptions) {
  return new Browser(() =>
    chromium.launchPersistentContext(profileDir, { ...chromiumLaunchOptions(), ...options }),
  );
}

/** A context in the worker's browser, which costs far less. */
function inMemory(shared: SharedBrowser, options: BrowserContextOptions) {
  let opened = false;
  return new Browser(() => {
    if (opened) throw new Error('Only a journey tagged WHOLE keeps its storage through a relaunch.');
    opened = true;
    return shared.newContext(options);
  });
}

/** Resolves once the service worker has cached the app and controls the page. */
export function readyForOffline(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

interface Fixtures {
  /** Settings for the server, set with `test.use`, or with `test.extend` when they depend on a fixture. */
  settings: Record<string, string>;
  /** The production build on an empty database and DATA_DIR of its own. */
  server: ServerProcess | HostedServer;
  /** A new browser, signed in as a user from `signUp` or signed out, with Playwright's context options. */
  open: (user: ApiClient | null, options?: object) => Promise<Browser>;
}

export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],

  server: async ({ settings }, provide, { tags }) => {
    const database = await createTestDatabase();
    const Server = [WHOLE, OWN_PROCESS].some(({ tag }) => tags.includes(tag)) ? ServerProcess : HostedServer;
    const server = new Server({ DATABASE_URL: database.url, DATA_DIR: database.dataDir, ...settings });
    await server.start();
    await provide(server);
    await server.stop();
    await database.drop();
  },

  open: async ({ server, browser: shared }, provide, { tags }) => {
    const whole = tags.includes(WHOLE.tag);
    const profiles = await mkdtemp(join(tmpdir(), 'nearhand-profiles-'));
    const browsers: Browser[] = [];
    await provide(async (user, chosen = DESKTOP) => {
      const options: BrowserContextOptions = {
        baseURL: server.url,
        serviceWorkers: whole || tags.includes(OFFLINE.tag) ? 'allow' : 'block',
        // Without a GPU, drawing animations costs more than everything else that a journey does.
        reducedMotion: 'reduce',
        ...chosen,
      };
      const browser =
        whole && options.serviceWorkers === 'allow'
          ? withProfile(join(profiles, String(browsers.length)), options)
          : inMemory(shared, options);
      browsers.push(browser);
      await browser.launch();
      const cookies = user ? (await user.signInAgain()).cookie.split('; ') : [];
      const expires = Date.now() / 1000 + 24 * 60 * 60;
      await browser.context.addCookies(
        cookies.map((pair) => ({
          name: pair.split('=')[0],
          value: pair.split('=')[1],
          url: server.url,
          httpOnly: true,
          expires,
        })),
      );
      return browser;
    });
    for (const browser of browsers) await browser.close();
    await rm(profiles, { recursive: true, force: true, maxRetries: 5 });
    expect(browsers.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
