import { unreadCount, type ConversationView } from '../../../shared/domain/chat/conversation';
import type { Message } from '../../../shared/domain/chat/message';
import { fullName } from '../../../shared/domain/people/person';
import type { Reader } from '../../../shared/values/words/message';
import { contentWords, excerptWords } from '../../../shared/words/chat';
import { presentAttachment } from '../files/present';

export const presentMessage = (message: Message, reader: Reader) => ({
  ...message,
  content: contentWords(message.content, reader),
  attachments: message.attachments.map(presentAttachment),
  writtenAt: message.writtenAt ?? message.createdAt,
});

export function presentConversation(conversation: ConversationView, userId: string, reader: Reader) {
  const { lastMessage, lastMessageAt } = conversation;
  const other = conversation.members.find(({ id }) => id !== userId);
  return {
    conversationId: conversation.id,
    otherUser: other && { id: other.id, fullName: fullName(other) },
    task: conversation.taskId ? { id: conversation.taskId, title: conversation.taskTitle } : null,
    lastMessage: { ...lastMessage, content: excerptWords(lastMessage, reader), createdAt: lastMessageAt },
    unreadCount: unreadCount(conversation, userId),
  };
}
