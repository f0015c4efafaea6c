import type { Script } from 'node:vm';
import { IDBFactory } from 'fake-indexeddb';
import { Storage } from 'happy-dom';
import type { ApiClient } from '../../support/api-client';
import type { LayoutPage } from './layout-page';
import { eventually, type Locator } from './locator';
import { Page } from './page';

type Position = { latitude: number; longitude: number };

export interface DeviceOptions {
  viewport: { width: number; height: number };
  hasTouch?: boolean;
  timezoneId?: string;
  geolocation?: Position;
  blocksWebSockets?: boolean;
}

/** What outlasts a page: the cookies, the storage, the clock and the signal. Playwright calls this a context. */
export class Device {
  readonly indexedDB = new IDBFactory();
  readonly localStorage = new Storage();
  readonly page: Page;
  /** Uncaught errors. Any of them fails the test. */
  readonly faults: string[] = [];
  /** The files that it has saved. */
  readonly downloads: Blob[] = [];
  offline = false;
  /** The table that has no room for another row. */
  fullTable: string | undefined;
  /** How far its clock is ahead. */
  skew = 0;
  /** Without one, the user has refused to share it. */
  geolocation: Position | undefined;

  constructor(
    readonly client: ApiClient,
    readonly options: DeviceOptions,
    app: Script,
    layoutPage: LayoutPage,
  ) {
    this.geolocation = options.geolocation;
    this.page = new Page(this, app, layoutPage);
  }

  /** The text of the file that a press on the control saves. */
  async download(control: Locator) {
    const count = this.downloads.length;
    await control.click();
    return eventually(() => this.downloads[count].text());
  }

  async setOffline(offline: boolean) {
    this.offline = offline;
    await this.page.signalChanged();
  }
}
