import {
  boolean,
  instant,
  integer,
  json,
  key,
  list,
  nullable,
  off,
  reference,
  text,
} from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const ConversationEntity = tableEntity('conversations', {
  name: 'Conversation',
  properties: {
    id: key(),
    firstId: { ...reference('first_id', 'Profile'), index: true },
    secondId: { ...reference('second_id', 'Profile'), index: true },
    taskId: nullable(reference('task_id', 'Task')),
    taskTitle: nullable(text()),
    sent: json(),
    read: json(),
    lastMessage: json(),
    lastMessageAt: instant(),
  },
});

export const MessageEntity = tableEntity('messages', {
  name: 'Message',
  properties: {
    id: key(),
    conversationId: reference('conversation_id', 'Conversation'),
    senderId: { ...text(), index: true },
    receiverId: { ...text(), index: true },
    taskId: nullable(text()),
    content: text(),
    attachments: list(),
    removed: off(),
    position: integer(),
    senderPosition: integer(),
    archived: boolean(),
    writtenAt: nullable(instant()),
    createdAt: instant(),
  },
  uniques: [{ properties: ['conversationId', 'position'] }],
});
