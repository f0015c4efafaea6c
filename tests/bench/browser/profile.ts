import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import type { ApiClient } from '../../support/api-client';
import { chromiumLaunchOptions, findHeadlessShell } from '../../support/chromium';
import { bundle } from './bundle';
import type { Scope } from './scope';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

async function controlsOf(page: Page) {
  page.on('pageerror', (error) => console.error('In the page:', error));
  const devtools = await page.context().newCDPSession(page);
  return {
    page,
    devtools,
    call: (name: string, ...values: unknown[]) =>
      page.evaluate(([name, values]) => globalThis.bench[name](...values), [name, values] as const),
    slowDown: () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 }),
  };
}

/** A browser of its own on a new profile on disk. Playwright's usual contexts keep IndexedDB in memory. */
async function openProfile(scope: Scope, url: string, user?: ApiClient, viewport = DESKTOP) {
  const dir = await mkdtemp(join(tmpdir(), 'nearhand-profile-'));
  scope.defer(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
  const options = { ...chromiumLaunchOptions(findHeadlessShell()), viewport, baseURL: url };
  const context = await chromium.launchPersistentContext(dir, options);
  scope.defer(() => context.close());
  context.setDefaultTimeout(180_000);
  for (const [name, value] of user?.cookie.split('; ').map((pair) => pair.split(/=(.*)/)) ?? [])
    await context.addCookies([{ name, value, url }]);
  return controlsOf(context.pages()[0]);
}

/** A page with no interface on a server's origin, whose script's exports can be called. */
export async function openScript(scope: Scope, url: string, script: string, user?: ApiClient) {
  const device = await openProfile(scope, url, user);
  await device.page.goto('/healthz');
  await device.page.evaluate(script);
  return device;
}

/** The product's store and sync code, with no screens. */
export async function openStore(scope: Scope, url: string, user: ApiClient) {
  return openScript(scope, url, await bundle('in-page/store.ts'), user);
}

/** The built app, signed in and not yet loaded. With no user, a bare page. */
export async function openApp(scope: Scope, url: string, user?: ApiClient, viewport = DESKTOP) {
  const device = await openProfile(scope, url, user, viewport);
  await device.page.context().addInitScript(await bundle('in-page/cards.ts'));
  const listed = (count: number) =>
    device.page.getByText(new RegExp(`^${count.toLocaleString('en-US')} (tasks|tareas)$`)).waitFor();
  return {
    ...device,
    listed,
    /** Loads /browse as a first visit does, until its tasks and the app itself are on the device. */
    async install(count: number) {
      await device.page.goto('/browse');
      await listed(count);
      await device.page.evaluate('navigator.serviceWorker.ready.then(() => undefined)');
    },
    newTab: async () => controlsOf(await device.page.context().newPage()),
  };
}
