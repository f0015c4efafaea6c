import type { Notification } from '../domain/alerts/notification';
import type { Reader } from '../values/words/message';
import type { Phrase } from '../values/words/phrase';
import { nameWords } from './names';
import { say } from './say';

const sayWith = ({ code, values }: Phrase, more: Phrase['values'], reader: Reader) =>
  say({ code, values: { ...values, ...more } }, reader);

/** A notification's two lines, as the inbox, REST and every channel give them. */
export function alertWords({ news, title, actorName, detail, body }: Notification, reader: Reader) {
  const name = nameWords(actorName, reader);
  return {
    title: news ? sayWith(news, { name }, reader) : title.replace('{name}', () => name),
    body: detail ? sayWith(detail, { quote: body }, reader) : body,
  };
}
