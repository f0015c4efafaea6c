import * as z from 'zod/mini';
import { count, id } from '../input/id';
import { orElse } from '../input/reading';
import { paragraphs, textValue } from '../input/text';
import type { DomainEvent } from '../model/events';
import { LIMITS } from '../model/limits';
import { defineMutation } from '../model/mutation';
import { invalid, refuse } from '../model/refusal';
import { PERSON_NOT_FOUND } from '../people/actor';
import { TASK_NOT_FOUND } from '../tasks/steps';
import { isOpenTo } from '../tasks/task';
import {
  CONVERSATION_ID_PATTERN,
  conversationIdFor,
  messageCount,
  MESSAGES_ON_DEVICE,
  receivedCount,
  type Conversation,
  type Message,
} from './conversation';

const EXCERPT_LENGTH = 140;

export const CONVERSATION_NOT_FOUND = refuse('not-found', 'Conversation not found.');

export const conversationId = textValue('conversationId').check(
  z.regex(CONVERSATION_ID_PATTERN, 'conversationId is not a valid id.'),
);

export const sendMessage = defineMutation({
  input: z.object({
    messageId: id('messageId'),
    receiverId: id('receiverId'),
    taskId: orElse(z.nullable(id('taskId')), null),
    content: paragraphs('Message', { max: LIMITS.message }),
  }),
  scope: ({ messageId, receiverId, taskId }, actorId) => ({
    writes: [
      { kind: 'conversation', id: conversationIdFor(actorId, receiverId, taskId) },
      { kind: 'message', id: messageId },
    ],
    reads: [{ kind: 'person', id: receiverId }, ...(taskId ? [{ kind: 'task', id: taskId } as const] : [])],
  }),
  decide(rows, { messageId, receiverId, taskId, content }, { actorId: senderId, now }) {
    if (receiverId === senderId) return invalid({ receiverId: 'You cannot send a message to yourself.' });
    if (rows.get('messages', messageId)) return refuse('conflict', 'This message has already been sent.');
    if (!rows.person(receiverId)) return PERSON_NOT_FOUND;
    const threadId = conversationIdFor(senderId, receiverId, taskId);
    const before = rows.get('conversations', threadId);
    const task = taskId ? rows.get('tasks', taskId) : undefined;
    const bothSeeIt = task && isOpenTo(task, senderId) && isOpenTo(task, receiverId);
    if (taskId && !bothSeeIt && !before) return TASK_NOT_FOUND;

    const senderPosition = (before?.sent[senderId] ?? 0) + 1;
    const conversation: Conversation = {
      id: threadId,
      firstId: senderId < receiverId ? senderId : receiverId,
      secondId: senderId < receiverId ? receiverId : senderId,
      taskId,
      taskTitle: task?.title ?? before?.taskTitle ?? null,
      sent: { ...before?.sent, [senderId]: senderPosition },
      read: before?.read ?? {},
      lastMessage: { senderId, content: [...content].slice(0, EXCERPT_LENGTH).join('') },
      lastMessageAt: now,
    };
    const position = messageCount(conversation);
    const message: Message = {
      id: messageId,
      conversationId: threadId,
      senderId,
      receiverId,
      taskId,
      content,
      position,
      senderPosition,
      archived: false,
      createdAt: now,
    };
    const archivePosition = position - MESSAGES_ON_DEVICE;
    const events: DomainEvent[] =
      archivePosition > 0 ? [{ type: 'conversation-grew', conversationId: threadId, archivePosition }] : [];
    return { changes: { conversations: [conversation], messages: [message] }, events };
  },
});

/** Names how many of the other's messages were on screen, so that one which arrived since stays unread. */
export const readConversation = defineMutation({
  input: z.object({ conversationId, read: z.optional(count('read')) }),
  scope: (input) => ({ writes: [{ kind: 'conversation', id: input.conversationId }] }),
  decide(rows, input, { actorId }) {
    const before = rows.get('conversations', input.conversationId);
    if (!before || ![before.firstId, before.secondId].includes(actorId)) return CONVERSATION_NOT_FOUND;
    const read = Math.min(input.read ?? Infinity, receivedCount(before, actorId));
    if (read <= (before.read[actorId] ?? 0)) return { changes: {} };
    return { changes: { conversations: [{ ...before, read: { ...before.read, [actorId]: read } }] } };
  },
});

/** Run by the server for messages that have fallen behind a thread's latest. */
export const archiveMessage = defineMutation({
  input: z.object({ messageId: id('messageId') }),
  scope: ({ messageId }) => ({ writes: [{ kind: 'message', id: messageId }] }),
  decide: (rows, { messageId }) => ({
    changes: { messages: rows.within('messages', messageId).map((row) => ({ ...row, archived: true })) },
  }),
});
