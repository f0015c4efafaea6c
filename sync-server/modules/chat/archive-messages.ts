import { archiveMessage } from '../../../shared/domain/chat/mutations';
import { SYSTEM } from '../../../shared/kernel/mutation';
import { orThrow } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { MessageEntity } from './entities';

/** Takes out of the feeds the message that a new one has pushed behind a thread's latest. */
export async function archiveMessageAt(
  { database, writer }: Services,
  conversationId: string,
  position: number,
): Promise<void> {
  const message = await database
    .em()
    .findOne(MessageEntity, { conversationId, position }, { fields: ['id'] });
  if (message) orThrow(await writer.mutate(SYSTEM, archiveMessage, { messageId: message.id }));
}
