import { afterEach, expect, test, vi } from 'vitest';
import { inTurn } from './in-turn';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Another tab holds the lock until this many waits for it have timed out. */
function heldFor(waits: number) {
  vi.spyOn(AbortSignal, 'timeout').mockImplementation(() =>
    waits-- > 0 ? AbortSignal.abort(new Error('Timed out.')) : new AbortController().signal,
  );
  const request = vi.fn(
    async (_: string, { signal }: { signal: AbortSignal }, work: () => Promise<string>) => {
      signal.throwIfAborted();
      return `${await work()} in turn`;
    },
  );
  vi.stubGlobal('navigator', { locks: { request } });
  return request;
}

test.each([
  ['gets on', [0, 1, 2, 3], 'done in turn', 4],
  ['stands still', [0, 1, 1], 'done', 2],
])('work behind a tab that %s', async (_, steps, result, asked) => {
  const request = heldFor(3);
  const progress = () => Promise.resolve(steps.shift() ?? 0);
  expect(await inTurn('file', progress, () => Promise.resolve('done'))).toBe(result);
  expect(request).toHaveBeenCalledTimes(asked);
});

test('work that fails in its turn is not run again', async () => {
  heldFor(0);
  const work = vi.fn(() => Promise.reject(new Error('Cut.')));
  await expect(inTurn('file', () => Promise.resolve(0), work)).rejects.toThrow('Cut.');
  expect(work).toHaveBeenCalledOnce();
});
