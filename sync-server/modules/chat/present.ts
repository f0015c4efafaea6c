import { unreadCount, type ConversationView } from '../../../shared/domain/chat/conversation';
import type { Message } from '../../../shared/domain/chat/message';
import { fullName } from '../../../shared/domain/people/person';
import { presentAttachment } from '../files/present';

export const presentMessage = (message: Message) => ({
  ...message,
  attachments: message.attachments.map(presentAttachment),
  writtenAt: message.writtenAt ?? message.createdAt,
});

export function presentConversation(conversation: ConversationView, userId: string) {
  const other = conversation.members.find(({ id }) => id !== userId);
  return {
    conversationId: conversation.id,
    otherUser: other && { id: other.id, fullName: fullName(other) },
    task: conversation.taskId ? { id: conversation.taskId, title: conversation.taskTitle } : null,
    lastMessage: { ...conversation.lastMessage, createdAt: conversation.lastMessageAt },
    unreadCount: unreadCount(conversation, userId),
  };
}
