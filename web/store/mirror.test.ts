import { nanoid } from 'nanoid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readAgain } from './database';
import { watchMirror } from './mirror';
import { Replica } from './replica';

const counted = (id, count = 1) => ({ id, view: { id, count }, copies: {} });

test('a mirror reads only the rows of a small write, and everything after a large one or a suspension', async () => {
  const replica = new Replica({ installationId: 'test', userId: 'user' }, nanoid());
  const table = replica.rows('bidCounts');
  await table.bulkPut(['kept', 'raised', 'emptied', 'deleted'].map((id) => counted(id)));
  const readAll = vi.fn(() => table.toArray());
  let rows = [];
  const mirror = { collection: 'bidCounts', readAll, keeps: ({ view }) => view.count > 0 } as const;
  onTestFinished(watchMirror(replica, mirror, (latest) => (rows = latest), expect.unreachable));
  const counts = () => Object.fromEntries(rows.map(({ id, view }) => [id, view.count]));
  await expect.poll(() => rows.length).toBe(4);
  const kept = rows.find(({ id }) => id === 'kept');

  await replica.write(async (within) => {
    await within.rows('bidCounts').bulkPut([counted('raised', 2), counted('emptied', 0), counted('added')]);
    await within.rows('bidCounts').delete('deleted');
  });
  await expect.poll(counts).toEqual({ kept: 1, raised: 2, added: 1 });
  expect(rows).toContain(kept);
  expect(readAll).toHaveBeenCalledTimes(1);

  await table.bulkPut(Array.from({ length: 100 }, (_, n) => counted(`page-${n}`)));
  await expect.poll(() => rows.length).toBe(103);
  readAgain();
  await expect.poll(() => readAll.mock.calls.length).toBe(3);
});
