import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../tests/support/database';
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
