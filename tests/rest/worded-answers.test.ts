import { afterAll, beforeAll, expect, test } from 'vitest';
import { RefusalCodes } from '../../sync-server/migrations/0019-refusal-codes';
import { signUpAdmin } from '../support/admin';
import { bidFields, signUp, taskFields } from '../support/api-client';
import { TestServer } from '../support/test-server';

const server = new TestServer();
const SPANISH = { 'accept-language': 'es-MX,es;q=0.9,en;q=0.5' };
let cora, dev;

beforeAll(async () => {
  await server.start();
  [cora, dev] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dev')]);
});
afterAll(() => server.destroy());

test.each([
  [undefined, 'Title is required.'],
  ['fr', 'Title is required.'],
  ['en;q=0.9,es;q=0.2', 'Title is required.'],
  ['es-419', 'Título: este dato es obligatorio.'],
])('with Accept-Language %s, a missing title reads %j', async (language, message) => {
  const asking = language && { 'accept-language': language };
  const { headers, body } = await cora.request('POST', '/api/tasks', taskFields({ title: '' }), asking);
  expect(body).toEqual({
    code: 'invalid',
    message,
    fields: { title: message },
    phrase: { code: 'input.required', values: { field: { code: 'field.title' } } },
  });
  expect(headers.get('vary')).toContain('Accept-Language');
});

test('what changed is worded for each reader, and what a user wrote is not', async () => {
  const { id: taskId } = await cora.postTask({ title: 'Budget' });
  await cora.ok('PATCH', `/api/tasks/${taskId}`, { title: 'Title' });
  const { body } = await dev.request('POST', '/api/bids', bidFields({ taskId, termsRevision: 1 }), SPANISH);
  expect(body.changes).toEqual([{ label: 'Título', from: 'Budget', to: 'Title' }]);
  const { timeline } = await cora.ok('GET', `/api/tasks/${taskId}`);
  expect(timeline.at(-1).changes).toEqual([{ label: 'Title', from: 'Budget', to: 'Title' }]);
});

test('a repeat under an Idempotency-Key is answered in the language that it asks for', async () => {
  const { id } = await cora.postTask();
  async function twice(title: string) {
    const send = (language) =>
      cora.request('PATCH', `/api/tasks/${id}`, { title }, { 'idempotency-key': `to-${title}`, ...language });
    const answers = [await send(SPANISH), await send({})];
    expect(answers.map(({ headers }) => headers.get('idempotent-replayed'))).toEqual([null, 'true']);
    return answers.map(({ body }) => body.message ?? body.timeline.at(-1).changes[0].label);
  }
  expect(await twice('')).toEqual(['Título: este dato es obligatorio.', 'Title is required.']);
  expect(await twice('Roof')).toEqual(['Título', 'Title']);
});

test('the sentences that 0.2.0 stored become codes, and read the same in English', async () => {
  const admin = await signUpAdmin(server);
  await cora.postTask({ repeat: 'weekly' });
  await server.jobsDone();
  const notes = [
    'By the admin command',
    'Why?\nDecided by the only admin, whom it concerned.',
    'Their own words',
  ];
  await server.sql('delete from audit_entry');
  await server.sql(
    `insert into audit_entry (id, action, note, created_at) select note, 'suspend', note, now() from unnest($1::text[]) note`,
    [notes],
  );
  await server.sql(`update series set next_at = null, stopped_because = '"An admin took the task down."'`);
  const { orm } = server.services.database;
  await new RefusalCodes(orm.em.getDriver(), orm.config).convert();

  expect((await server.sql('select note, remark from audit_entry order by note')).map(Object.values)).toEqual(
    [
      ['', 'audit.by-command'],
      ['Their own words', null],
      ['Why?', 'audit.decided-alone'],
    ],
  );
  expect((await admin.ok('GET', '/api/admin/audit')).map(({ note }) => note).sort()).toEqual(notes.sort());
  expect(await server.sql('select stopped_because from series')).toEqual([
    { stopped_because: { code: 'task.series-taken-down' } },
  ]);
  expect(await cora.ok('GET', '/api/my-series')).toMatchObject([
    { stoppedBecause: 'An admin took the task down.' },
  ]);
});
