import { isMuted } from '../../../shared/domain/alert-settings/settings';
import { contextOf, mayBeTold } from '../../../shared/domain/alerts/admit';
import { attempt, type QueuedDelivery } from '../../channels/delivery/attempt';
import type { Services } from '../../sync/services';
import type { Channels } from './channel';
import { NotificationEntity } from './entities';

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
    if (!channel) return { status: 'failed', reason: 'This channel is no longer set up.' };
    const notification = await reader.em().findOne(NotificationEntity, {
      id: item.notificationId,
      state: 'listed',
      read: false,
      alerted: item.revision,
    });
    if (!notification) return { status: 'skipped' };
    const rows = await reader.rows(contextOf(notification));
    const person = rows.get('profiles', item.userId);
    return person && mayBeTold(rows, notification) && !isMuted(person, notification.topic, item.channel)
      ? channel.send({ deliveryId: item.deliveryId, notification, person, targetId: item.targetId })
      : { status: 'skipped' };
  });
}
