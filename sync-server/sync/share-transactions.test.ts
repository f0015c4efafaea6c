import { expect, test } from 'vitest';
import { newProfile, personAggregate } from '../../shared/domain/people/profile';
import { serverForFile } from '../../tests/support/test-server';
import { shareTransactions } from './share-transactions';

const server = serverForFile();

const add = (writer, id, email = `${id}@example.com`) =>
  writer.transact([{ writes: [personAggregate(id)] }], (batch) => {
    const profile = newProfile({ id, email, firstName: id, lastName: 'Sample' }, 0);
    batch.apply({ changes: { profiles: [profile] } });
    return id;
  });

test('work that arrives together commits together, and each gets its own answer', async () => {
  const writer = shareTransactions(server.services.writer);
  const ids = ['a1', 'a2', 'a3', 'a4'];
  expect(await Promise.all(ids.map((id) => add(writer, id)))).toEqual(ids);
  expect(await server.sql(`select distinct xmin::text from profile where id like 'a_'`)).toHaveLength(2);
});

test('work that fails takes no other with it', async () => {
  const writer = shareTransactions(server.services.writer);
  await add(writer, 'b0');
  const work = [add(writer, 'b1'), add(writer, 'b2'), add(writer, 'b3', 'b0@example.com'), add(writer, 'b4')];
  expect(await Promise.all(work.map((one) => one.catch(({ code }) => code)))).toEqual([
    'b1',
    'b2',
    '23505',
    'b4',
  ]);
  expect(await server.sql(`select id from profile where id like 'b_'`)).toHaveLength(4);
});

test('a transaction that waits for a lock does not hold up later ones', async () => {
  const writer = shareTransactions(server.services.writer);
  const holder = await server.services.database.pool.connect();
  await holder.query(`select pg_advisory_lock(hashtextextended('person:c1', 0))`);
  const blocked = add(writer, 'c1');
  expect(await Promise.race([blocked, add(writer, 'c2')])).toBe('c2');
  holder.release(true);
  expect(await blocked).toBe('c1');
});
