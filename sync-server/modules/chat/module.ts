import { MESSAGES_ON_DEVICE } from '../../../shared/domain/chat/message';
import { defineModule } from '../define-module';
import { archiveMessageAt } from './archive-messages';
import * as entities from './entities';
import { messageRoutes } from './routes';

export const chatModule = defineModule({
  name: 'chat',
  routes: messageRoutes,
  entities,
  subscribers: (services) => ({
    'conversation-overflowed': ({ conversationId, length }) =>
      archiveMessageAt(services, conversationId, length - MESSAGES_ON_DEVICE),
  }),
});
