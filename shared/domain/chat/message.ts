import { defineCollection } from '../../kernel/collection';
import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import { onRequest, userFeed } from '../../protocol/feeds';
import type { Instant } from '../../values/time/time';
import { phrase, type Phrase } from '../../values/words/phrase';
import type { Attachment } from '../files/file';
import { ASSISTANT_FIELDS, withoutAssistant } from '../teams/by-assistant';

const MESSAGE_FIELDS = {
  id: shown<string>(),
  conversationId: shown<string>(),
  senderId: shown<string>(),
  receiverId: shown<string>(),
  ...ASSISTANT_FIELDS,
  taskId: shown<string | null>(),
  /** Empty when it is only files. */
  content: shown<string>(),
  attachments: shown<Attachment[]>([]),
  /** Taken down by an admin, which empties it. */
  removed: shown(false),
  /** Its place in the thread, by arrival, from 1. */
  position: shown<number>(),
  /** Its place among its sender's messages in the thread, from 1. */
  senderPosition: shown<number>(),
  /** Too far back in the thread to be kept on devices; it is read on request. */
  archived: shown(false),
  /** When it was written, if that was well before it arrived. */
  writtenAt: shown<Instant | null>(null),
  createdAt: shown<Instant>(),
};

export type Message = RowOf<typeof MESSAGE_FIELDS>;

export const MESSAGES_ON_DEVICE = 200;

const EXCERPT_LENGTH = 140;

/** A message in one line. One without text has a phrase in its place. */
export interface Excerpt {
  content: string;
  standIn?: Phrase;
}

export function excerptOf({ content, attachments, removed }: Message): Excerpt {
  if (removed) return { content: '', standIn: phrase('excerpt.removed') };
  if (!content) return { content, standIn: phrase('excerpt.files', { count: attachments.length }) };
  return { content: [...content].slice(0, EXCERPT_LENGTH).join('') };
}

/** The content of a message that was only files, once they have gone with their sender's account. */
export const FILE_DELETED = '[File deleted]';

export const NEW_MESSAGE = defaultsOf(MESSAGE_FIELDS);

declare module '../../kernel/events' {
  interface Events {
    /** It has gained a message, and has more than devices hold. */
    'conversation-overflowed': { conversationId: string; length: number };
  }
}

export const messagesCollection = defineCollection('messages', {
  fields: MESSAGE_FIELDS,
  aggregate: 'message',
  by: 'id',
  people: ['senderId', 'receiverId', 'assistantId'],
  audience({ senderId, receiverId, archived }) {
    const feeds = [senderId, receiverId].map(userFeed);
    return archived ? feeds.map(onRequest) : feeds;
  },
  indexes: [['conversationId', 'position']],
  export: (messages) => ({ messages }),
  erase: (message, personId) =>
    message.senderId === personId && message.attachments.length
      ? { ...message, attachments: [], content: message.content || FILE_DELETED }
      : withoutAssistant(message, personId),
});
