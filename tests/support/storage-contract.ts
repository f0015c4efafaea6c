import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Storage } from '../../sync-server/platform/storage/storage';

/** What every kind of storage has to do. */
export function testStorage(open: () => Storage | Promise<Storage>) {
  test('bytes come back as they were put, until they are removed', async () => {
    const storage = await open();
    const [key, bytes] = ['photo.0a1b.full', randomBytes(5 * 2 ** 20)];
    expect(await storage.get(key)).toBeUndefined();
    expect(await storage.get(key, { start: 0, end: 1 })).toBeUndefined();
    await storage.remove(key);

    await storage.put(key, Buffer.from('first'));
    await storage.put(key, bytes);
    expect((await storage.get(key)).equals(bytes)).toBe(true);
    expect(await storage.get(key, { start: 7, end: 20 })).toEqual(bytes.subarray(7, 20));

    await storage.remove(key);
    expect(await storage.get(key)).toBeUndefined();
  });

  test('keys that differ in case, digest or size are apart, even when put together', async () => {
    const storage = await open();
    const keys = ['a-_.00.full', 'A-_.00.full', 'a-_.01.full', 'a-_.00.thumbnail'];
    await Promise.all(keys.map((key) => storage.put(key, Buffer.from(key))));
    await storage.remove(keys[0]);
    const found = await Promise.all(keys.map(async (key) => (await storage.get(key))?.toString()));
    expect(found).toEqual([undefined, ...keys.slice(1)]);
  });

  test.each(['', 'photo', '../photo.00.full', 'a/b.00.full', 'photo.00.full?acl'])(
    '%j is refused as a key',
    async (key) => {
      const storage = await open();
      for (const call of ['put', 'get', 'remove'])
        await expect(storage[call](key, Buffer.from('x'))).rejects.toThrow('is not a storage key');
    },
  );
}
