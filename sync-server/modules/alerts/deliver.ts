import { isMuted } from '../../../shared/domain/alert-settings/settings';
import { contextOf, mayBeTold } from '../../../shared/domain/alerts/admit';
import type { Channels } from '../../app/channels';
import { attempt, type DeliveryJob } from '../../channels/delivery/attempt';
import type { Services } from '../../sync/services';
import { NotificationEntity } from './entities';

export interface AlertJob extends DeliveryJob {
  type: 'deliver';
  notificationId: string;
  revision: number;
  targetId: string;
}

/** Sends one alert to one place, unless it has been read, overtaken or taken back while it waited. */
export function deliver(services: Services, channels: Channels, job: AlertJob): Promise<void> {
  const { reader } = services;
  return attempt(services, job, async () => {
    const channel = channels[job.channel];
    if (!channel) return { status: 'failed', reason: 'This channel is no longer set up.' };
    const notification = await reader.em().findOne(NotificationEntity, {
      id: job.notificationId,
      state: 'listed',
      read: false,
      alerted: job.revision,
    });
    if (!notification) return { status: 'skipped' };
    const rows = await reader.rows(contextOf(notification));
    const person = rows.get('profiles', job.userId);
    return person && mayBeTold(rows, notification) && !isMuted(person, notification.topic, job.channel)
      ? channel.send({ deliveryId: job.deliveryId, notification, person, targetId: job.targetId })
      : { status: 'skipped' };
  });
}
