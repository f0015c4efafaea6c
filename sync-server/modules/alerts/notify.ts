import type { ChannelName } from '../../../shared/domain/alert-settings/settings';
import {
  admit,
  contextOf,
  goesBy,
  isAboutJob,
  mayBeTold,
  scopeOf,
} from '../../../shared/domain/alerts/admit';
import type { Alert } from '../../../shared/domain/alerts/notification';
import { phrase } from '../../../shared/values/words/phrase';
import { attempt, type QueuedDelivery } from '../../channels/delivery/attempt';
import type { Services } from '../../sync/services';
import { mayCauseMail } from '../reach/mail-cap';
import type { Channels } from './channel';
import { NotificationEntity } from './entities';

export const ALERTS_PER_TRANSACTION = 64;

export async function notify(services: Services, channels: Channels, alerts: Alert[]): Promise<void> {
  for (let from = 0; from < alerts.length; from += ALERTS_PER_TRANSACTION)
    await notifySome(services, channels, alerts.slice(from, from + ALERTS_PER_TRANSACTION));
}

/** Puts alerts in their inboxes, and in the same transaction queues an item for each place that they go out to. */
async function notifySome({ writer }: Services, channels: Channels, alerts: Alert[]): Promise<void> {
  const userIds = alerts.map(({ userId }) => userId);
  const ways = await Promise.all(
    (Object.keys(channels) as ChannelName[]).flatMap((name) => {
      const channel = channels[name];
      return channel ? channel.findTargets(userIds).then((targetsOf) => ({ name, channel, targetsOf })) : [];
    }),
  );

  await writer.transact(alerts.map(scopeOf), (batch) => {
    for (const alert of alerts) {
      const notification = admit(batch.rows, alert);
      const person = batch.rows.get('profiles', alert.userId);
      if (!notification || !person) continue;
      batch.apply({ changes: { notifications: [notification] } });
      const { id, topic, revision, alerted } = notification;
      if (alerted !== revision) continue;
      for (const { name, channel, targetsOf } of ways.filter((way) =>
        goesBy(way.name, notification, person),
      )) {
        const items = targetsOf(person).map((target): QueuedAlert => ({
          type: 'deliver',
          queue: target.queue,
          by: notification.actorId ?? person.id,
          lane: topic === 'match' ? 'bulk' : 'prompt',
          delayMs: topic === 'message' ? channel.messageDelayMs : 0,
          deliveryId: [id, revision, name, target.id].join(' '),
          userId: person.id,
          channel: name,
          what: topic,
          notificationId: id,
          revision,
          targetId: target.id,
        }));
        batch.queue(...items);
      }
    }
  });
}

export interface QueuedAlert extends QueuedDelivery {
  type: 'deliver';
  notificationId: string;
  revision: number;
  targetId: string;
}

/** Sends one alert to one place, unless it has been read, overtaken or taken back while it waited. */
export function deliver(services: Services, channels: Channels, item: QueuedAlert): Promise<void> {
  const { reader } = services;
  return attempt(services, item, async () => {
    const channel = channels[item.channel];
    if (!channel) return { status: 'failed', reason: phrase('delivery.channel-gone') };
    const notification = await reader.em().findOne(NotificationEntity, {
      id: item.notificationId,
      state: 'listed',
      read: false,
      alerted: item.revision,
    });
    if (!notification) return { status: 'skipped' };
    const rows = await reader.rows(contextOf(notification));
    const person = rows.get('profiles', item.userId);
    if (!person || !mayBeTold(rows, notification) || !goesBy(item.channel, notification, person))
      return { status: 'skipped' };
    const actor = rows.get('profiles', notification.actorId ?? '');
    // News of an agreed job, or of its money, is never held back.
    return item.channel === 'push' || isAboutJob(rows, notification) || (await mayCauseMail(services, actor))
      ? channel.send({ deliveryId: item.deliveryId, notification, person, targetId: item.targetId })
      : { status: 'skipped' };
  });
}
