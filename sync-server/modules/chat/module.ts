import { MESSAGES_ON_DEVICE } from '../../../shared/domain/chat/message';
import { archiveMessage } from '../../../shared/domain/chat/mutations';
import { SYSTEM } from '../../../shared/kernel/mutation';
import { orThrow } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { defineModule } from '../define-module';
import * as entities from './entities';
import { MessageEntity } from './entities';
import { messageRoutes } from './routes';

/** Takes out of the feeds the message that a new one has pushed behind a thread's latest. */
async function archiveMessageAt(
  { database, writer }: Services,
  conversationId: string,
  position: number,
): Promise<void> {
  const message = await database
    .em()
    .findOne(MessageEntity, { conversationId, position }, { fields: ['id'] });
  if (message) orThrow(await writer.mutate(SYSTEM, archiveMessage, { messageId: message.id }));
}

export const chatModule = defineModule({
  name: 'chat',
  routes: messageRoutes,
  entities,
  subscribers: (services) => ({
    'conversation-overflowed': ({ conversationId, length }) =>
      archiveMessageAt(services, conversationId, length - MESSAGES_ON_DEVICE),
  }),
});
