import { expect, test } from 'vitest';
import { signUp } from '../../tests/support/api-client';
import { deviceOf } from '../../tests/support/test-device';
import { serverForFile } from '../../tests/support/test-server';

const server = serverForFile();

const deleting = (scope, deletions) =>
  server.services.writer.transact([scope], (batch) => batch.apply({ changes: {}, deletions }));

test('a deleted row leaves its table and its devices, but only within the scope', async () => {
  const cora = await signUp(server.url, 'Cora');
  const { id } = await cora.postTask({ streetAddress: '12 Oak St' });
  const device = await deviceOf(cora);
  const task = { kind: 'task', id };
  await expect(deleting({ writes: [], reads: [task] }, { addresses: [id] })).rejects.toThrow();
  expect(await device.views('addresses')).toHaveLength(1);

  await deleting({ writes: [task] }, { addresses: [id, 'never-there'] });
  await device.sync();
  expect([await server.sql('select from address'), await device.views('addresses')]).toEqual([[], []]);
});

test('every field by which a person’s rows are found has an index', async () => {
  const { database, store } = server.services;
  const client = await database.pool.connect();
  await client.query('set enable_seqscan = off');
  const plan = await store.concerning(
    { query: (text, values) => client.query(`explain ${text}`, values) },
    'someone',
  );
  client.release(true);
  const lines = plan.map((line) => line['QUERY PLAN']);
  expect(lines.filter((line) => line.includes('Index Cond'))).not.toEqual([]);
  expect(lines.filter((line) => /Seq Scan|Filter/.test(line))).toEqual([]);
});
