import { ConversationEntity } from '../db/entities/messages';
import { BidEntity, TaskEntity } from '../db/entities/tasks';
import { aggregatesOf } from '../reads/reader';
import type { Services } from '../services';
import { republish } from '../sync/republish';

/**
 * Publishes again every aggregate that embeds a person. One pass is enough: a transaction that newly names
 * someone holds a shared lock on them, so it either commits before their change or reads it.
 */
export async function republishPerson({ database, writer }: Services, personId: string): Promise<void> {
  const em = database.em();
  const tasks = await em.find(
    TaskEntity,
    { $or: [{ creatorId: personId }, { invitedDoerId: personId }] },
    { fields: ['id'] },
  );
  const bids = await em.find(BidEntity, { doerId: personId }, { fields: ['taskId'] });
  const threads = await em.find(
    ConversationEntity,
    { $or: [{ firstId: personId }, { secondId: personId }] },
    { fields: ['id'] },
  );
  const aggregates = [
    ...aggregatesOf('task', [...tasks.map(({ id }) => id), ...bids.map(({ taskId }) => taskId)]),
    ...aggregatesOf(
      'conversation',
      threads.map(({ id }) => id),
    ),
  ];
  await republish(writer, aggregates);
}
