import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase, query } from '../../tests/support/database';
import { loadInstallation } from '../platform/database/generated';
import { createLog } from '../platform/process/log';
import { openDatabase } from './database';

test('processes that start together migrate once, to what the entities describe, and share their keys', async () => {
  const { url, drop } = await createTestDatabase();
  const databases = await Promise.all([1, 2, 3].map(() => openDatabase(url, createLog('silent'))));
  onTestFinished(async () => {
    for (const database of databases) await database.close();
    await drop();
  });

  expect(await databases[0].orm.schema.getUpdateSchemaSQL({ wrap: false })).toBe('');
  const [first, ...others] = await Promise.all(databases.map(loadInstallation));
  expect(others).toEqual([first, first]);
});

test('a database that refuses pg_trgm migrates without the search index', async () => {
  const { url, drop } = await createTestDatabase();
  onTestFinished(drop);
  await query(
    url,
    `create function refuse() returns event_trigger language plpgsql as $$ begin raise insufficient_privilege; end $$;
     create event trigger refuse on ddl_command_start when tag in ('CREATE EXTENSION') execute function refuse()`,
  );
  await (await openDatabase(url, createLog('silent'))).close();
  expect(await query(url, `select from pg_indexes where indexname = 'task_listed_text'`)).toEqual([]);
});

test.each([
  [`encoding 'LATIN1' template template0 locale 'C'`, false, /encoding is LATIN1/],
  ['', true, /Make it the owner/],
])('a database that cannot work is refused with advice: %s %s', async (options, asStranger, advice) => {
  const { url, drop } = await createTestDatabase();
  const own = new URL(url);
  const name = `${own.pathname.slice(1)}_x`;
  await query(url, `create database ${name} ${options}`);
  await query(url, `create role ${name} login password 'sample'`);
  onTestFinished(() => query(url, `drop database ${name} with (force)`).then(drop));
  Object.assign(own, { pathname: name }, asStranger && { username: name, password: 'sample' });
  await expect(openDatabase(own.href, createLog('silent'))).rejects.toThrow(advice);
});
