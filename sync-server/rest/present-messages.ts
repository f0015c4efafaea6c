import { unreadCount, type ConversationView, type Message } from '../../shared/messages/conversation';
import { pick } from '../../shared/model/fields';
import { fullName } from '../../shared/people/profile';
import { presentAttachment } from './present-files';
import { isoTime } from './present-people';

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
