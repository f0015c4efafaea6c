import { isMuted, type ChannelName } from '../../../shared/domain/alert-settings/settings';
import { admit, scopeOf } from '../../../shared/domain/alerts/admit';
import type { Alert } from '../../../shared/domain/alerts/notification';
import type { Services } from '../../sync/services';
import type { Channels } from './channel';
import type { QueuedAlert } from './deliver';

/** Puts alerts in their inboxes, and in the same transaction queues an item for each place that they go out to. */
export async function notify({ writer }: Services, channels: Channels, alerts: Alert[]): Promise<void> {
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
      for (const { name, channel, targetsOf } of ways.filter((way) => !isMuted(person, topic, way.name))) {
        const items = targetsOf(person).map((target): QueuedAlert => ({
          type: 'deliver',
          queue: target.queue,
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
