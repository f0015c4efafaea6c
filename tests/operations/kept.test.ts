import { readFileSync } from 'node:fs';
import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../shared/protocol/constants';
import { DAY, HOUR } from '../../shared/values/time/time';
import { runTimers, tidy } from '../../sync-server/app/worker';
import { ENDINGS_KEPT, readEndings } from '../../sync-server/platform/sessions/ended-sessions';
import { push } from '../../sync-server/sync/push';
import { signUp } from '../support/api-client';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

test('every table says that it is a record or what bounds it, and the manual says the same', async () => {
  const { orm, entities } = server.services.database;
  const kept = new Map(
    entities.map(({ meta, kept }) => [orm.getMetadata().get(meta.className).tableName, kept]),
  );
  const tables = await server.sql(
    `select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'mikro_orm_migrations'`,
  );
  const bounded = readFileSync('docs/operating/limits.md', 'utf8').split('## What is kept')[1];
  const inManual = (name) => (bounded.includes(`\`${name}\``) ? 'bounded' : 'record');
  const declared = (name) => kept.get(name) && (kept.get(name) === 'record' ? 'record' : 'bounded');
  expect(tables.filter(({ name }) => !declared(name) || declared(name) !== inManual(name))).toEqual([]);
});

test('an entry runs once, or comes back, however long after its replica was last heard of', async () => {
  const [user, other] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  const { writer, log, clock } = server.services;
  // A rule that would take effect again if it ran again.
  const entry = (n, bio, time = clock()) => ({ n, name: 'profile.edit', input: { bio }, time });
  const send = (replicaId, ...entries) => push(writer, log, user.id, { replicaId, entries, cursors: [] });
  const reset = () => server.sql(`update profile set bio = '' where id = $1`, [user.id]);
  const bio = async () => (await server.sql('select bio from profile where id = $1', [user.id]))[0].bio;
  const verdicts = async () =>
    (await server.sql(`select view from feed_row where collection = 'replicas' and view is not null`)).map(
      ({ view }) => view,
    );
  const first = entry(1, 'First');
  for (const replicaId of ['one', 'two', 'three']) await send(replicaId, first);
  expect([await bio(), (await verdicts()).length]).toEqual(['First', 3]);
  await reset();

  server.advance(2 * HOUR);
  await runTimers(server.services);
  expect(await verdicts()).toEqual([]);
  await send('one', first);
  expect(await verdicts()).toMatchObject([{ lastN: 1, refusals: [] }]);
  const { installationId } = await user.ok('GET', '/api/config');
  await user.ok('POST', '/api/sync/push', {
    ...{ protocol: PROTOCOL_VERSION, installationId, userId: user.id, replicaId: 'approved', cursors: [] },
    entries: [{ ...first, n: 2, formerly: [{ replicaId: 'two', n: 1 }] }],
  });
  expect(await bio()).toBe('');
  await send('approved', { ...entry(3, 'Never sent'), formerly: [{ replicaId: 'two', n: 2 }] });
  expect(await bio()).toBe('Never sent');
  await reset();

  await other.ok('POST', '/api/messages', { receiverId: user.id, content: 'Hello', messageId: nanoid() });
  await server.jobsDone();
  await server.sql(
    `select graphile_worker.permanently_fail_jobs(array[(graphile_worker.add_job('none')).id])`,
  );
  await server.sql(
    `insert into ended_session (sid, user_id, revoked, ended_at)
     select 'login-' || n, $1, true, now() - n * interval '1 day' from generate_series(1, $2) n`,
    [user.id, ENDINGS_KEPT + 5],
  );
  server.advance(731 * DAY);
  await tidy(server.services);
  const count = async (from) => (await server.sql(`select from ${from}`)).length;
  const tables = [
    'replica',
    'notification',
    'session',
    'rate_limit',
    `ended_session where user_id = '${user.id}'`,
  ];
  expect(await Promise.all(tables.map(count))).toEqual([1, 0, 0, 0, ENDINGS_KEPT]);
  expect(await count(`graphile_worker.jobs where task_identifier = 'none'`)).toBe(0);
  const logins = [user, other].map(({ id }) => ({ userId: id, loginId: `login-${ENDINGS_KEPT + 5}` }));
  expect(await readEndings(server.services.database.pool, logins)).toEqual(['signed-out', 'expired']);

  // The second push finds a row again, and is still too old.
  await send('one', first);
  await send('one', first, { ...first, n: 2 });
  expect(await bio()).toBe('');
  await send('one', first, entry(3, 'New'));
  const refusal = { message: { code: 'sync.too-old' } };
  expect(await verdicts()).toMatchObject([
    {
      lastN: 3,
      refusals: [
        { n: 1, refusal },
        { n: 2, refusal },
      ],
    },
  ]);
  expect(await bio()).toBe('New');
});
