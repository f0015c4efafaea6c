import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { onRequest, userFeed } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';

export function publishConversation(rows: RowSet, conversationId: string): Publication[] {
  const conversation = rows.get('conversations', conversationId);
  if (!conversation) return [];
  const memberIds = [conversation.firstId, conversation.secondId];
  return publishTo(memberIds.map(userFeed), 'conversations', {
    ...pick(conversation, ['id', 'firstId', 'secondId', 'taskId', 'taskTitle']),
    ...pick(conversation, ['sent', 'read', 'lastMessage', 'lastMessageAt']),
    members: memberIds.map((id) => rows.tag(id)),
  });
}

export function publishMessage(rows: RowSet, messageId: string): Publication[] {
  const message = rows.get('messages', messageId);
  if (!message) return [];
  const feeds = [message.senderId, message.receiverId].map(userFeed);
  return publishTo(message.archived ? feeds.map(onRequest) : feeds, 'messages', {
    ...pick(message, ['id', 'conversationId', 'senderId', 'receiverId', 'taskId', 'content']),
    ...pick(message, [
      'attachments',
      'removed',
      'position',
      'senderPosition',
      'archived',
      'writtenAt',
      'createdAt',
    ]),
  });
}
