import * as z from 'zod/mini';
import { SUBSCRIPTION_TOPIC } from '../../shared/domain/alert-settings/settings';
import { phrase } from '../../shared/values/words/phrase';
import { Failure } from '../http/failure';
import { call, isUnauthorized, ServerError, type Fetch } from '../http/http';
import { WEB_PUSH_OFF, type Device, type Identity } from '../replica/device';
import { clearWebPush } from './forget';

const PATH = '/api/push-subscription';

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_MS = 25_000;

const stored = z.object({ isActive: z.literal(true), topics: z.array(z.string()) });

/** Tabs and the service worker share one subscription, so they take turns. */
const inTurn = (work: () => Promise<void>) => navigator.locks.request('push-subscription', work);

async function signedIn(device: Device) {
  const { identity, config } = await device.read();
  if (!identity || identity.expired) throw new Failure(phrase('account.log-in-first'));
  if (!config?.alerts) throw new Failure(phrase('push.no-key'));
  return { identity, vapidKey: config.alerts.vapidKey };
}

const keyBytes = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (one) => one.charCodeAt(0));

/** A subscription made for another key, as after a server was set up afresh, would only get 403s. */
async function usableSubscription(manager: PushManager, vapidKey: string) {
  const existing = await manager.getSubscription();
  const madeFor = existing?.options.applicationServerKey;
  if (!madeFor || new Uint8Array(madeFor).join() === keyBytes(vapidKey).join()) return existing;
  await existing.unsubscribe();
  return null;
}

function subscribe(manager: PushManager, vapidKey: string): Promise<PushSubscription> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Failure(phrase('push.unreachable')));
    setTimeout(fail, SUBSCRIBE_MS);
    manager
      .subscribe({ userVisibleOnly: true, applicationServerKey: keyBytes(vapidKey) })
      .then(resolve, fail);
  });
}

async function store(device: Device, send: Fetch, identity: Identity, fields: object) {
  const { topics } = await call(send, PATH, stored, { ...fields, userId: identity.userId }, 'PUT');
  await device.chooseWebPush(identity, { wanted: true, topics, heldFor: identity.signedInAt });
}

/** It resolves only once the server has the subscription. */
export const turnWebPushOn = (device: Device, send: Fetch, { pushManager }: ServiceWorkerRegistration) =>
  inTurn(async () => {
    const { identity, vapidKey } = await signedIn(device);
    const subscription =
      (await usableSubscription(pushManager, vapidKey)) ?? (await subscribe(pushManager, vapidKey));
    try {
      await store(device, send, identity, { ...subscription.toJSON(), topics: [SUBSCRIPTION_TOPIC] });
    } catch (error) {
      // Only the answer may have been lost, and the device must not get pushes while it shows as off.
      await subscription.unsubscribe();
      throw error;
    }
  });

/** Works offline: a server that is not told learns it from the push service. */
export const turnWebPushOff = (device: Device, send: Fetch, { pushManager }: ServiceWorkerRegistration) =>
  inTurn(async () => {
    const { identity } = await device.read();
    const subscription = await pushManager.getSubscription();
    await subscription?.unsubscribe();
    if (identity) await device.chooseWebPush(identity, WEB_PUSH_OFF);
    if (subscription)
      call(send, PATH, z.object({}), { endpoint: subscription.endpoint }, 'DELETE').catch(() => undefined);
  });

export const chooseWebPushTopics = (device: Device, send: Fetch, topics: string[]) =>
  inTurn(async () => store(device, send, (await signedIn(device)).identity, { topics }));

export async function sendTestWebPush(send: Fetch): Promise<void> {
  await call(send, `${PATH}/test`, z.object({ sent: z.literal(true) }), {});
}

/** Brings the browser and the server into line with the user's choice. It rejects when it should be tried again. */
export const renewWebPush = (device: Device, send: Fetch, registration: ServiceWorkerRegistration) =>
  inTurn(async () => {
    const { identity, config, push } = await device.read();
    if (!identity) return clearWebPush(registration);
    if (!push?.wanted) return void (await (await registration.pushManager.getSubscription())?.unsubscribe());
    if (identity.expired || !config?.alerts) return;
    const { vapidKey } = config.alerts;
    const lapse = () => device.chooseWebPush(identity, { ...push, heldFor: null });
    if (Notification.permission !== 'granted') return lapse();

    const existing = await usableSubscription(registration.pushManager, vapidKey);
    if (!existing) await lapse();
    const subscription = existing ?? (await subscribe(registration.pushManager, vapidKey));
    // The server's topics stand while it has the subscription.
    const topics = existing && push.heldFor === identity.signedInAt ? undefined : push.topics;
    try {
      await store(device, send, identity, { ...subscription.toJSON(), topics });
    } catch (error) {
      if (!(error instanceof ServerError) || error.status >= 500) throw error;
      if (!isUnauthorized(error)) await lapse();
    }
  });
