import { browserFetch } from '../http/http';
import { sendPending } from '../sync/send-pending';
import { renewWebPush } from '../web-push/subscription';
import { openTapped } from './open-tapped';
import { receiveWebPush } from './receive-web-push';
import { withDevice } from './with-device';

export const onSync = () => withDevice((device) => sendPending(device, browserFetch));

export const onPush = (event: PushEvent) => withDevice((device) => receiveWebPush(device, event));

export const onTap = (notification: Notification) => withDevice((device) => openTapped(device, notification));

export const onNewSubscription = (registration: ServiceWorkerRegistration) =>
  withDevice((device) => renewWebPush(device, browserFetch, registration));
