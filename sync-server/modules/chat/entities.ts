import { EntitySchema } from '@mikro-orm/core';
import type { Conversation } from '../../../shared/domain/chat/conversation';
import type { Message } from '../../../shared/domain/chat/message';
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
import { ProfileEntity } from '../people/entities';
import { TaskEntity } from '../tasks/entities';

export const ConversationEntity = new EntitySchema<Conversation>({
  name: 'Conversation',
  properties: {
    id: key(),
    firstId: { ...reference('first_id', ProfileEntity), index: true },
    secondId: { ...reference('second_id', ProfileEntity), index: true },
    taskId: nullable(reference('task_id', TaskEntity)),
    taskTitle: nullable(text()),
    sent: json(),
    read: json(),
    lastMessage: json(),
    lastMessageAt: instant(),
  },
});

export const MessageEntity = new EntitySchema<Message>({
  name: 'Message',
  properties: {
    id: key(),
    conversationId: reference('conversation_id', ConversationEntity),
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
