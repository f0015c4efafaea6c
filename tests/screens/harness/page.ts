import { setImmediate as nextTask } from 'node:timers/promises';
import type { Script } from 'node:vm';
import type { Document } from '../../../web/features/profile/use-documents';
import { builtPage } from './app-script';
import type { Device } from './device';
import { press } from './input';
import type { LayoutPage } from './layout-page';
import { Locator } from './locator';
import { Realm } from './realm';

/** A device's one tab. */
export class Page extends Locator {
  private realm: Realm | undefined;

  readonly keyboard = {
    press: (key: string) => {
      press(this.document, key);
      return this.settled();
    },
  };

  constructor(
    private readonly device: Device,
    private readonly app: Script,
    private readonly layoutPage: LayoutPage,
  ) {
    super(
      () => this,
      () => [this.document.body],
      'page',
    );
  }

  get document(): Document {
    return this.realm.window.document;
  }

  get isOpen() {
    return Boolean(this.realm);
  }

  url() {
    return this.realm.window.location.href;
  }

  /** Starts the app afresh, on what the device has stored. */
  async goto(address: string, state = null) {
    await this.close();
    const url = new URL(address, this.device.client.url).href;
    this.realm = new Realm(this.device, url);
    this.realm.window.history.replaceState(state, '', url);
    this.document.write(builtPage().replace(/<script.*<\/script>|<noscript>[^]*<\/noscript>/g, ''));
    this.bringToFront();
    this.app.runInContext(this.realm.global);
    await this.settled();
  }

  reload() {
    return this.goto(this.url(), this.realm.window.history.state);
  }

  goBack() {
    this.realm.window.history.back();
    return this.settled();
  }

  /** A process has one time zone for `Date`, so it follows the device that is in use. */
  bringToFront() {
    const { timezoneId } = this.device.options;
    if (timezoneId && process.env.TZ !== timezoneId) process.env.TZ = timezoneId;
  }

  /** A user is slower than the device: it has rendered and stored one action before the next comes. */
  async settled() {
    for (let quiet = 0; quiet < 3; quiet = this.realm?.busy ? 0 : quiet + 1) await nextTask();
  }

  async signalChanged() {
    if (!this.realm) return;
    const { window } = this.realm;
    if (this.device.offline) this.realm.cutSockets();
    window.dispatchEvent(new window.Event(this.device.offline ? 'offline' : 'online'));
    await this.settled();
  }

  /** The screen as it stands, laid out by Chromium. It does not answer to anything. */
  drawn() {
    return this.layoutPage.draw(this.document.body.outerHTML, this.device.options.viewport);
  }

  async close() {
    await this.realm?.close();
    this.realm = undefined;
  }
}
