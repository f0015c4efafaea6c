import { Migration } from '@mikro-orm/migrations';
import type { Message } from '../../shared/values/words/message';
import { phrase, type Code, type Phrase, type Value } from '../../shared/values/words/phrase';
import { ALERT_DETAILS, ALERT_NEWS } from '../../shared/words/alert-phrases';
import { DELIVERY_PHRASES } from '../../shared/words/delivery-phrases';
import { spelledAsStored } from '../../shared/words/stored-english';

const ROWS_PER_STATEMENT = 1000;

/** A time was stored without its year, so it stays as it was written. `{name}` was stored as that. */
const SHAPES: Partial<Record<string, string>> = {
  name: '\\{name\\}',
  price: '\\$(?<price>[\\d,]+(?:\\.\\d\\d)?)',
  time: '(?<time>[A-Z][a-z]{2} \\d.+)',
};

const patternOf = ({ id }: Message) =>
  new RegExp(
    `^${spelledAsStored(id)
      .replace(/[.()]/g, '\\$&')
      .replace(/\{(\w+)\}/g, (_, name: string) => SHAPES[name] ?? `(?<${name}>.+)`)}$`,
  );

const valueOf = (name: string, text: string): Value =>
  name === 'price' ? { cents: Math.round(Number(text.replaceAll(',', '')) * 100) } : text;

/** Reads a sentence back into the code whose English it is. */
function parserOf(table: Partial<Record<Code, Message>>): (text: string) => Phrase | undefined {
  const patterns = (Object.entries(table) as [Code, Message][])
    .filter(([, { id }]) => !id.includes('{quote}'))
    .map(([code, message]) => ({ code, pattern: patternOf(message) }));
  return (text) => {
    const found = patterns.find(({ pattern }) => pattern.test(text));
    const groups = found?.pattern.exec(text)?.groups;
    const values =
      groups && Object.entries(groups).map(([name, part]) => [name, valueOf(name, part)] as const);
    return found && phrase(found.code, values && Object.fromEntries(values));
  };
}

/** The alerts whose body was ours. Every other body quotes a user, whatever it looks like. */
const OUR_BODY = `task_id is null and news->>'code' in
  ('alert.verified', 'alert.two-versions', 'alert.profile-taken-down', 'alert.texts-stopped', 'alert.town-only')`;

/** The phrase for an excerpt that was ours, which only a message without text had. */
const standIn = (excerpt: string) => `case
  when message.removed and ${excerpt} = 'Message removed' then '{"code": "excerpt.removed"}'::jsonb
  when message.content in ('', '[File deleted]') and ${excerpt} ~ '^(Attachment|[0-9]+ attachments)$' then
    jsonb_build_object('code', 'excerpt.files', 'values',
      jsonb_build_object('count', coalesce(substring(${excerpt} from '^[0-9]+')::int, 1)))
  end`;

/** Gives codes to the English that 0.2.0 stored. What is not recognised keeps none, and is shown as it is. */
export class AlertCodes extends Migration {
  override async up(): Promise<void> {
    await this.execute(`
      alter table "notification" add column "news" jsonb null, add column "detail" jsonb null;
      alter table "delivery" add column "cause" jsonb null`);
    await this.parse('notification', 'title', 'news', ALERT_NEWS);
    await this.parse('notification', 'body', 'detail', { ...ALERT_DETAILS, ...DELIVERY_PHRASES }, OUR_BODY);
    await this.parse('delivery', 'reason', 'cause', DELIVERY_PHRASES);
    await this.execute(`
      update notification set detail = ${standIn('body')}
      from message where topic = 'message' and message.id = quoted_id and ${standIn('body')} is not null`);
    const last = standIn(`last_message->>'content'`);
    await this.execute(`
      update conversation set last_message = last_message || jsonb_build_object('content', '', 'standIn', ${last})
      from message where conversation_id = conversation.id and ${last} is not null
        and position = (select max(position) from message where conversation_id = conversation.id)`);
  }

  private async parse(
    table: string,
    from: string,
    to: string,
    phrases: Partial<Record<Code, Message>>,
    where = 'true',
  ): Promise<void> {
    const read = parserOf(phrases);
    const stored = await this.execute(`select distinct ${from} as text from ${table} where ${where}`);
    const parsed = (stored as { text: string }[]).flatMap(({ text }) => {
      const found = read(text);
      return found ? { text, phrase: found } : [];
    });
    while (parsed.length)
      await this.execute(
        `update ${table} set ${to} = given.phrase
         from jsonb_to_recordset(?) as given(text text, phrase jsonb) where ${from} = given.text and ${where}`,
        [JSON.stringify(parsed.splice(0, ROWS_PER_STATEMENT))],
      );
  }
}
