import { MESSAGES_ON_DEVICE } from '../../../shared/domain/chat/message';
import { defineModule } from '../define-module';
import { archiveMessageAt } from './archive-messages';
import * as entities from './entities';

export const chatModule = defineModule({
  name: 'chat',
  entities,
  subscribers: (services) => ({
    'conversation-overflowed': ({ conversationId, length }) =>
      archiveMessageAt(services, conversationId, length - MESSAGES_ON_DEVICE),
  }),
});
