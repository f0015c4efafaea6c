import { encrypt } from 'web-push';
import type { PushedNotification } from '../../shared/alerts/push-message';
import type { Outcome } from '../alerts/attempt';
import { PushSubscriptionEntity, type PushSubscription } from '../db/entities/alerts';
import { linkTo } from '../http/own-address';
import { countUnread } from '../reads/notifications';
import type { Services } from '../services';
import { serviceOf } from './hosts';
import { outcomeOf, outcomeOfError } from './outcome';
import { payloadOf } from './payload';
import { headersFor, post } from './request';
import { authorization, vapidSubject } from './vapid';

/** Tries one device once, and removes its subscription if the push service says that it has ended. */
export async function sendPush(
  services: Services,
  { id, userId, endpoint, p256dh, auth }: PushSubscription,
  notification: PushedNotification,
): Promise<Outcome> {
  const { settings, installation, database, reader, clock } = services;
  const service = serviceOf(endpoint, settings);
  if (!service) return { status: 'failed', reason: 'The push service is no longer in PUSH_HOSTS.' };

  const link = linkTo(settings, services.ownUrl, notification.data.path);
  const payload = payloadOf(notification, link, await countUnread(reader, userId));
  const options = {
    headers: {
      ...headersFor(service, notification.tag),
      Authorization: authorization(new URL(endpoint).origin, vapidSubject(settings), installation.vapid),
    },
    signal: AbortSignal.timeout(Math.round(settings.PUSH_TIMEOUT_SECONDS * 1000)),
  };
  const outcome = await post(endpoint, options, encrypt(p256dh, auth, payload, 'aes128gcm').cipherText).then(
    (answer) => outcomeOf(answer, clock()),
    outcomeOfError,
  );

  const em = database.em();
  if (outcome.status === 'sent') await em.nativeUpdate(PushSubscriptionEntity, { id }, { lastUsed: clock() });
  if (outcome.status === 'skipped') await em.nativeDelete(PushSubscriptionEntity, { id });
  return outcome;
}
