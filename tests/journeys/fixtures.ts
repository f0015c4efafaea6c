import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  chromium,
  expect,
  type Browser as SharedBrowser,
  type BrowserContext,
  type BrowserContextOptions,
  type Cookie,
  type Page,
} from '@playwright/test';
import type { ApiClient } from '../support/api-client';
import { journeyLaunchOptions } from '../support/chromium';
import { DESKTOP } from '../support/screen-sizes';
import { testWithServer } from '../support/server-fixture';

export { expect };

/** Tags a journey that needs the service worker. The others are spared caching the app. */
export const OFFLINE = { tag: '@offline' };

/**
 * Tags a journey that needs a full Chromium with a profile on disk, for a relaunch, notifications or Background
 * Sync. The others share a browser.
 */
export const WHOLE = { tag: '@whole' };

/** Tags a journey for `npm run test:long`: one with hundreds of rows or its own PostgreSQL, or a costly variant. */
export const LONG = { tag: '@long' };

/** One person's browser. With a profile on disk, it can be closed and opened again with its storage. */
class Browser {
  context: BrowserContext;
  page: Page;
  /** Uncaught errors and breaches of the content security policy. Any of them fails the test. */
  readonly faults: string[] = [];
  private lastingCookies: Cookie[] = [];

  constructor(private readonly openContext: () => Promise<BrowserContext>) {}

  async launch() {
    this.context = await this.openContext();
    await this.context.addCookies(this.lastingCookies);
    this.context.on('weberror', (error) => this.faults.push(error.error().stack || String(error.error())));
    this.context.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) this.faults.push(message.text());
    });
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    return this.page;
  }

  async close() {
    // Chromium writes cookies to disk late, and a journey should not depend on its doing so as it quits.
    const cookies = await this.context.cookies().catch(() => []);
    this.lastingCookies = cookies.filter(({ expires }) => expires > 0);
    await this.context.close();
  }
}

/** A full Chromium of its own. */
function withProfile(profileDir: string, options: BrowserContextOptions) {
  return new Browser(() =>
    chromium.launchPersistentContext(profileDir, { ...journeyLaunchOptions(), ...options }),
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
  /** A new browser, signed in as a user from `signUp` or signed out, with Playwright's context options. */
  open: (user: ApiClient | null, options?: object) => Promise<Browser>;
}

export const test = testWithServer.extend<Fixtures>({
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
