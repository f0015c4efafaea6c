import { nanoid } from 'nanoid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rerunLiveQueries } from './dexie-internals';
import { LINGER_MS, watchMirror } from './mirror';
import { Replica } from './replica';

const counted = (id, count = 1) => ({ id, view: { id, count }, copies: {} });

test('a mirror reads only the rows of a small write, and everything after a large one or a suspension', async () => {
  const replica = new Replica({ installationId: 'test', userId: 'user' }, nanoid());
  const table = replica.rows('bidCounts');
  await table.bulkPut(['kept', 'raised', 'emptied', 'deleted'].map((id) => counted(id)));
  const readAll = vi.fn(() => table.toArray());
  let rows = [];
  const mirror = { collection: 'bidCounts', readAll, keeps: ({ view }) => view.count > 0 } as const;
  const onRows = (latest) => (rows = latest);
  onTestFinished(watchMirror(replica, mirror, { onRows, onError: expect.unreachable }));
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
  rerunLiveQueries();
  await expect.poll(() => readAll.mock.calls.length).toBe(3);
});

test('a screen that comes back reads only what changed meanwhile, until the mirror has let go', async () => {
  const replica = new Replica({ installationId: 'test', userId: 'user' }, nanoid());
  const table = replica.rows('bidCounts');
  await table.put(counted('old'));
  const readAll = vi.fn(() => table.toArray());
  const mirror = { collection: 'bidCounts', readAll, keeps: () => true } as const;
  async function firstShown(leave = (stop) => stop()) {
    let stop;
    const rows = await new Promise(
      (onRows, onError) => (stop = watchMirror(replica, mirror, { onRows, onError })),
    );
    leave(stop);
    return rows.map(({ id }) => id);
  }
  function leaveForLong(stop) {
    vi.useFakeTimers();
    stop();
    vi.advanceTimersByTime(LINGER_MS);
    vi.useRealTimers();
  }

  expect(await firstShown()).toEqual(['old']);
  await table.put(counted('new'));
  expect(await firstShown()).toEqual(['old', 'new']);
  expect(await firstShown(leaveForLong)).toEqual(['old', 'new']);
  expect(readAll).toHaveBeenCalledTimes(1);
  await firstShown();
  expect(readAll).toHaveBeenCalledTimes(2);
});
