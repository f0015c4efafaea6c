import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect, type BrowserContext, type Page } from '@playwright/test';
import type { ApiClient } from '../support/api-client';
import { chromiumLaunchOptions } from '../support/chromium';
import { createTestDatabase } from '../support/database';
import { ServerProcess } from '../support/server-process';

export { expect };

/** Tags a journey that needs the service worker. The others run without one, which saves caching the app. */
export const OFFLINE = { tag: '@offline' };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A Chromium with a profile on disk, so that it can be closed and opened again with its storage. */
export class Browser {
  context: BrowserContext;
  page: Page;
  /** Uncaught errors and breaches of the content security policy. Any of them fails the test. */
  readonly faults: string[] = [];

  constructor(
    readonly profileDir: string,
    private readonly options: object,
  ) {}

  async launch() {
    this.context = await chromium.launchPersistentContext(this.profileDir, {
      ...chromiumLaunchOptions(),
      // Without a GPU, drawing animations costs more than everything else that a journey does.
      reducedMotion: 'reduce',
      ...this.options,
    });
    this.context.on('weberror', (error) => this.faults.push(error.error().stack));
    this.context.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) this.faults.push(message.text());
    });
    this.page = this.context.pages()[0];
    return this.page;
  }

  close() {
    return this.context.close();
  }
}

/** Resolves once the service worker has cached the app and controls the page. */
export function readyForOffline(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

interface Fixtures {
  /** Settings for the server, set with `test.use`, or with `test.extend` when they depend on a fixture. */
  settings: Record<string, string>;
  /** The production build on an empty database and DATA_DIR of its own. */
  server: ServerProcess;
  /** A new browser, signed in as a user from `signUp` or signed out, with Playwright's context options. */
  open: (user: ApiClient | null, options?: object) => Promise<Browser>;
}

export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],

  server: async ({ settings }, provide) => {
    const database = await createTestDatabase();
    const server = new ServerProcess({ DATABASE_URL: database.url, DATA_DIR: database.dataDir, ...settings });
    await server.start();
    await provide(server);
    await server.stop();
    await database.drop();
  },

  open: async ({ server }, provide, { tags }) => {
    const browsers: Browser[] = [];
    await provide(async (user, options = DESKTOP) => {
      const browser = new Browser(await mkdtemp(join(tmpdir(), 'nearhand-profile-')), {
        baseURL: server.url,
        serviceWorkers: tags.includes(OFFLINE.tag) ? 'allow' : 'block',
        ...options,
      });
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
    for (const browser of browsers) {
      await browser.close();
      await rm(browser.profileDir, { recursive: true, force: true });
    }
    expect(browsers.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
