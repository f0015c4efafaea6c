import { FILE_DELETED, type Excerpt } from '../domain/chat/message';
import type { Reader } from '../values/words/message';
import { say } from './say';

/** What was written is left as it is. */
export const contentWords = (content: string, { t }: Reader) =>
  content === FILE_DELETED ? t('[File deleted]') : content;

export const excerptWords = ({ content, standIn }: Excerpt, reader: Reader) =>
  standIn ? say(standIn, reader) : contentWords(content, reader);
