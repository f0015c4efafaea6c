import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase, query } from '../../tests/support/database';
import { createLog } from '../log';
import { openDatabase } from './database';
import { loadInstallation } from './generated';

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
