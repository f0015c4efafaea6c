import type { Script } from 'node:vm';
import { ApiClient } from '../support/api-client';
import { DESKTOP } from '../support/screen-sizes';
import { testWithServer } from '../support/server-fixture';
import { expectSound as expectDrawnSound } from '../support/soundness';
import { compileApp } from './harness/app-script';
import { Device, type DeviceOptions } from './harness/device';
import { LayoutPage } from './harness/layout-page';
import { expect } from './harness/matchers';

export { expect };

/** The screen as it stands fits 360 px, and passes axe in both themes. */
export const expectSound = async (page: Device['page'], name: string) =>
  expectDrawnSound(await page.drawn(), name);

interface Fixtures {
  /** A new simulated device, signed in as a user from `signUp` or signed out. */
  open: (
    user: ApiClient | null,
    options?: DeviceOptions,
  ) => Promise<{ page: Device['page']; context: Device }>;
}

// Not worker fixtures, since Playwright would then not run these tests in the workers that ran the journeys.
let app: Script | undefined;
let layoutPage: LayoutPage | undefined;

export const test = testWithServer.extend<Fixtures>({
  open: async ({ server, browser }, provide, testInfo) => {
    app ??= await compileApp();
    layoutPage ??= new LayoutPage(browser);
    const { TZ } = process.env;
    const devices: Device[] = [];
    await provide(async (user, options = DESKTOP) => {
      const device = new Device(
        user ? await user.signInAgain() : new ApiClient(server.url),
        options,
        app,
        layoutPage,
      );
      devices.push(device);
      return { page: device.page, context: device };
    });
    for (const { page } of devices) {
      if (testInfo.errors.length > 0 && page.isOpen)
        await testInfo.attach(page.url(), { body: page.document.body.textContent });
      await page.close();
    }
    if (TZ) process.env.TZ = TZ;
    else delete process.env.TZ;
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
