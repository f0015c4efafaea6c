import { nanoid } from 'nanoid';
import { beforeAll, expect, test } from 'vitest';
import { alertWords } from '../../shared/words/alerts';
import { AlertCodes } from '../../sync-server/migrations/0020-alert-codes';
import { IN_ENGLISH } from '../../sync-server/platform/words/readers';
import { signUp } from '../support/api-client';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

const NOT_MOBILE = 'That is not a mobile number, so it cannot get texts.';

/** A title and a body as 0.2.0 stored them, and the codes that they get. */
const STORED = [
  ['{name} bid $1,250.50', 'Roof', 'alert.by.bid-placed', undefined],
  ['{name} accepted your bid of $150', 'Your profile', 'alert.by.bid-accepted', undefined],
  ['{name} proposed Jan 3, 8:29 PM UTC', 'Roof', 'alert.by.appointment-proposed', undefined],
  ['{name} proposed a change to the job', 'Roof', 'alert.by.change-proposed', undefined],
  ['{name} agreed to your change', 'Roof', 'alert.by.change-agreed', undefined],
  [
    'You are verified',
    'Your profile now shows the Verified badge.',
    'alert.verified',
    'alert-detail.verified',
  ],
  ['Your verification was withdrawn', 'Your profile', 'alert.verification-withdrawn', undefined],
  ['Texts to your number have stopped', NOT_MOBILE, 'alert.texts-stopped', 'delivery.sms-not-mobile'],
  ['{name} did something else?', 'Roof', undefined, undefined],
];

let typed, attached;

beforeAll(async () => {
  const [sender, ...readers] = await Promise.all(
    ['Cora', 'Dan', 'Eve'].map((name) => signUp(server.url, name)),
  );
  const say = ({ id }) => sender.ok('POST', '/api/messages', { receiverId: id, content: '2 attachments' });
  [typed, attached] = await Promise.all(readers.map(say));
  await server.jobsDone();
  await server.sql(`update message set content = '' where id = $1`, [attached.id]);
  await server.sql(`update notification set title = '{name} sent you a message'`);
  await server.sql('alter table notification drop news, drop detail; alter table delivery drop cause');
  for (const [title, body] of STORED)
    await server.sql(
      `insert into notification (id, user_id, topic, actor_name, title, body, path, revision, alerted, read, state, created_at)
       values ($1, $2, 'task', 'Dan', $3, $4, '/', 1, 1, false, 'listed', now())`,
      [nanoid(), sender.id, title, body],
    );
  const { orm } = server.services.database;
  await new AlertCodes(orm.em.getDriver(), orm.config).up();
});

test.each(STORED)('%s gets its code, and reads the same in English', async (title, body, news, detail) => {
  const [row] = await server.sql('select *, actor_name as "actorName" from notification where title = $1', [
    title,
  ]);
  expect([row.news?.code, row.detail?.code]).toEqual([news, detail]);
  expect(alertWords(row, IN_ENGLISH)).toEqual({ title: title.replace('{name}', 'Dan'), body });
});

test('an excerpt gets a code only if its message has no text', async () => {
  const copiesOf = ({ id, conversationId }) =>
    server.sql(
      `select detail, last_message->'standIn' as "standIn" from notification, conversation
       where quoted_id = $1 and conversation.id = $2`,
      [id, conversationId],
    );
  const files = { code: 'excerpt.files', values: { count: 2 } };
  expect(await copiesOf(attached)).toEqual([{ detail: files, standIn: files }]);
  expect(await copiesOf(typed)).toEqual([{ detail: null, standIn: null }]);
});
