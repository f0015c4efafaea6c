import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase, query } from './database';

test('each test database is empty and apart from the others, until it is dropped', async () => {
  const [first, second] = await Promise.all([createTestDatabase(), createTestDatabase()]);
  onTestFinished(second.drop);

  await query(first.url, 'create table notes (body text)');
  await expect(query(second.url, 'select * from notes')).rejects.toThrow('does not exist');

  await first.drop();
  expect([first, second].map(({ dataDir }) => existsSync(dataDir))).toEqual([false, true]);
  await expect(query(first.url, 'select 1')).rejects.toThrow('does not exist');
});
