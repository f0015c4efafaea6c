import type { Instant } from '../../values/time/time';
import type { Attachment } from '../files/file';
import type { PersonTag } from '../people/profile';

/** A thread between two people, about one task or none. `firstId` sorts before `secondId`. */
export interface Conversation {
  id: string;
  firstId: string;
  secondId: string;
  taskId: string | null;
  taskTitle: string | null;
  /** For each member, how many messages they have sent, and how many of the other's they have read. */
  sent: Record<string, number>;
  read: Record<string, number>;
  lastMessage: { senderId: string; content: string };
  lastMessageAt: Instant;
}

export interface ConversationView extends Conversation {
  members: PersonTag[];
}

export interface Message {
  id: string;
  conversationId: string;
  senderId: string;
  receiverId: string;
  taskId: string | null;
  /** Empty when it is only files. */
  content: string;
  attachments: Attachment[];
  /** Taken down by an admin, which empties it. */
  removed: boolean;
  /** Its place in the thread, by arrival, from 1. */
  position: number;
  /** Its place among its sender's messages in the thread, from 1. */
  senderPosition: number;
  /** Too far back in the thread to be kept on devices; it is read on request. */
  archived: boolean;
  /** When it was written, if that was well before it arrived. */
  writtenAt: Instant | null;
  createdAt: Instant;
}

export const MESSAGES_ON_DEVICE = 200;

const EXCERPT_LENGTH = 140;

/** A message in one line, for the list of conversations. */
export function excerptOf({ content, attachments, removed }: Message): string {
  if (removed) return 'Message removed';
  const files = attachments.length === 1 ? 'Attachment' : `${attachments.length} attachments`;
  return [...content].slice(0, EXCERPT_LENGTH).join('') || files;
}

export const CONVERSATION_ID_PATTERN = /^[\w-]{1,40}(~[\w-]{1,40}){1,2}$/;

/** Derived rather than random, so that two people who write first while offline land in one thread. */
export function conversationIdFor(oneId: string, otherId: string, taskId: string | null): string {
  return [...[oneId, otherId].sort(), ...(taskId ? [taskId] : [])].join('~');
}

export function otherMemberId(conversation: Conversation, myId: string): string {
  return conversation.firstId === myId ? conversation.secondId : conversation.firstId;
}

export function messageCount({ sent }: Pick<Conversation, 'sent'>): number {
  return Object.values(sent).reduce((sum, count) => sum + count, 0);
}

export function receivedCount(conversation: Conversation, myId: string): number {
  return conversation.sent[otherMemberId(conversation, myId)] ?? 0;
}

export function unreadCount(conversation: Conversation, myId: string): number {
  return receivedCount(conversation, myId) - (conversation.read[myId] ?? 0);
}

export function isSeen(message: Message, conversation: Conversation): boolean {
  return message.senderPosition <= (conversation.read[message.receiverId] ?? 0);
}

/** Whom and what a conversation id is about, if it is a real id and the user is a member. */
export function threadOf(id: string, myId: string): { otherId: string; taskId: string | null } | undefined {
  if (!CONVERSATION_ID_PATTERN.test(id)) return undefined;
  const [firstId = '', secondId = '', taskId = null] = id.split('~');
  if (myId !== firstId && myId !== secondId) return undefined;
  return { otherId: myId === firstId ? secondId : firstId, taskId };
}
