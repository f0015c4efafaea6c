import type { FilterQuery } from '@mikro-orm/core';
import { INBOX_KEPT, type Notification } from '../../shared/alerts/notification';
import { DAY } from '../../shared/model/time';
import { DELETED_NAME } from '../../shared/people/deletion';
import { DeliveryEntity, NotificationEntity, PhoneCodeEntity } from '../db/entities/alerts';
import { ProfileEntity } from '../db/entities/people';
import { TaskEntity } from '../db/entities/tasks';
import { aggregatesOf } from '../reads/reader';
import type { Services } from '../services';

const PER_TRANSACTION = 50;

const DELIVERIES_KEPT = 30 * DAY;

const RETRACTED = { state: 'retracted', actorName: '', body: '' } as const;

async function revise(
  { database, writer }: Services,
  where: FilterQuery<Notification>,
  change: Partial<Notification>,
) {
  const found = await database.em().find(NotificationEntity, where, { fields: ['id', 'revision'] });
  while (found.length) {
    const some = found.splice(0, PER_TRANSACTION);
    await writer.transact(
      [
        {
          writes: aggregatesOf(
            'notification',
            some.map(({ id }) => id),
          ),
        },
      ],
      (batch) => {
        const notifications = some.flatMap(({ id, revision }) => {
          const row = batch.rows.get('notifications', id);
          return row?.revision === revision ? { ...row, ...change } : [];
        });
        batch.apply({ changes: { notifications } });
      },
    );
  }
}

/** What an admin took down also leaves the inboxes that advertised or quoted it. */
export const retractQuotes = (services: Services, quotedId: string) =>
  revise(services, { quotedId, topic: ['match', 'invitation', 'message'] }, RETRACTED);

/** A task that can no longer be bid on is no news. It may have been reopened before this runs. */
export async function retractMatches(services: Services, taskId: string): Promise<void> {
  if (await services.database.em().count(TaskEntity, { id: taskId, status: 'open' })) return;
  await revise(services, { quotedId: taskId, topic: 'match', state: 'listed' }, RETRACTED);
}

export async function retractFrom(services: Services, personId: string): Promise<void> {
  const em = services.database.em();
  await revise(services, { actorId: personId, topic: 'match' }, RETRACTED);
  if (!(await em.count(ProfileEntity, { id: personId, status: 'deleted' }))) return;
  await revise(services, { actorId: personId }, { actorName: DELETED_NAME });
  await revise(services, { userId: personId }, RETRACTED);
  await em.nativeDelete(DeliveryEntity, { userId: personId });
}

export async function tidyAlerts(services: Services): Promise<void> {
  const now = services.clock();
  await revise(services, { state: 'listed', createdAt: { $lt: now - INBOX_KEPT } }, { state: 'archived' });
  const em = services.database.em();
  await em.nativeDelete(DeliveryEntity, { updatedAt: { $lt: now - DELIVERIES_KEPT } });
  await em.nativeDelete(PhoneCodeEntity, { expiresAt: { $lt: now } });
}
