import { unreadCount, type ConversationView } from '../../../shared/domain/chat/conversation';
import type { Message } from '../../../shared/domain/chat/message';
import { fullName } from '../../../shared/domain/people/profile';
import { pick } from '../../../shared/kernel/fields';
import { isoTime } from '../../api/iso-time';
import { presentAttachment } from '../files/present';

export function presentMessage(message: Message) {
  return {
    ...pick(message, ['id', 'conversationId', 'senderId', 'receiverId', 'content', 'taskId', 'removed']),
    attachments: message.attachments.map(presentAttachment),
    writtenAt: isoTime(message.writtenAt ?? message.createdAt),
    createdAt: isoTime(message.createdAt),
  };
}

export function presentConversation(conversation: ConversationView, userId: string) {
  const other = conversation.members.find(({ id }) => id !== userId);
  return {
    conversationId: conversation.id,
    otherUser: other && { id: other.id, fullName: fullName(other) },
    task: conversation.taskId ? { id: conversation.taskId, title: conversation.taskTitle } : null,
    lastMessage: { ...conversation.lastMessage, createdAt: isoTime(conversation.lastMessageAt) },
    unreadCount: unreadCount(conversation, userId),
  };
}
