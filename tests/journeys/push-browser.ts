import type { BrowserContext, Page } from '@playwright/test';
import type { PushDevice, PushService } from '../support/push-service';

/** Runs in pages and in the service worker. The one subscription is kept where both can reach it. */
function replacePushManager() {
  const kept = () => caches.open('test-push');
  const wrap = ({ json, key }) => ({
    endpoint: json.endpoint,
    options: { applicationServerKey: new Uint8Array(key).buffer },
    toJSON: () => json,
    unsubscribe: async () => (await kept()).delete('/subscription'),
  });
  if (!globalThis.PushManager) return;
  PushManager.prototype.getSubscription = async () => {
    const found = await (await kept()).match('/subscription');
    return found ? wrap(await found.json()) : null;
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const key = [...applicationServerKey];
    const made = { json: await (globalThis.newPushDevice?.(key) ?? globalThis.nextPushDevice), key };
    await (await kept()).put('/subscription', Response.json(made));
    return wrap(made);
  };
}

/** Stands between a browser and the local push service, so that no real one is ever contacted. */
export class PushBrowser {
  readonly devices: PushDevice[] = [];

  constructor(
    private readonly context: BrowserContext,
    private readonly service: PushService,
  ) {}

  get device() {
    return this.devices.at(-1);
  }

  get worker() {
    return this.context.serviceWorkers().at(-1);
  }

  newDevice(vapidKey: string) {
    this.devices.push(this.service.newDevice(vapidKey));
    return this.device.toJSON();
  }

  async install() {
    await this.context.exposeFunction('newPushDevice', (key) =>
      this.newDevice(Buffer.from(key).toString('base64url')),
    );
    await this.context.addInitScript(replacePushManager);
    return this;
  }

  async installInWorker() {
    await this.worker.evaluate(replacePushManager);
  }

  /** Hands a payload to the service worker as the browser does. The page can be any, even a blank one. */
  async deliver(page: Page, data: string) {
    const { origin } = new URL(this.worker.url());
    const session = await this.context.newCDPSession(page);
    const registrationId = new Promise<string>((resolve) =>
      session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
        const found = registrations.find(({ scopeURL }) => scopeURL.startsWith(origin));
        if (found) resolve(found.registrationId);
      }),
    );
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.deliverPushMessage', {
      origin,
      registrationId: await registrationId,
      data,
    });
  }

  shown() {
    return this.worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, data }) => ({ title, path: data?.path })),
    );
  }

  subscribedAt() {
    return this.worker.evaluate(
      async () => (await self.registration.pushManager.getSubscription())?.endpoint,
    );
  }

  /** Dispatches an event that a test cannot cause, and waits for its work. */
  fire(type: 'notificationclick' | 'pushsubscriptionchange') {
    return this.worker.evaluate(async (name) => {
      const [notification] = await self.registration.getNotifications();
      await new Promise((waitUntil) =>
        self.dispatchEvent(Object.assign(new Event(name), { notification, waitUntil })),
      );
    }, type);
  }
}
