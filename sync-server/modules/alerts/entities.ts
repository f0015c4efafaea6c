import { boolean, instant, integer, key, nullable, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const NotificationEntity = tableEntity('notifications', {
  name: 'Notification',
  properties: {
    id: key(),
    userId: text(),
    topic: text(),
    actorId: { ...nullable(text()), index: true },
    actorName: text(),
    title: text(),
    body: text(),
    path: text(),
    taskId: nullable(text()),
    quotedId: { ...nullable(text()), index: true },
    revision: integer(),
    alerted: integer(),
    read: boolean(),
    state: text(),
    createdAt: instant(),
  },
  indexes: [{ properties: ['userId', 'createdAt'] }],
});
