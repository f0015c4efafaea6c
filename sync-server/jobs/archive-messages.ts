import { archiveMessage } from '../../shared/messages/mutations';
import { SYSTEM } from '../../shared/model/mutation';
import { MessageEntity } from '../db/entities/messages';
import { orThrow } from '../http/api-error';
import type { Services } from '../services';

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
