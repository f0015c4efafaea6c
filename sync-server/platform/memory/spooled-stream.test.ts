import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { spooledStream } from './spooled-stream';

const BYTES = randomBytes(3_000_001);

async function fill(stream) {
  for (let at = 0; at < BYTES.length; at += 50_000)
    if (!stream.write(BYTES.subarray(at, at + 50_000))) await once(stream, 'drain');
  await once(stream.end(), 'finish');
}

test('the writer finishes before anything is read', async () => {
  const stream = await spooledStream(tmpdir());
  await fill(stream);
  expect((await buffer(stream)).equals(BYTES)).toBe(true);
});

test('a reader that keeps up gets it all', async () => {
  const stream = await spooledStream(tmpdir());
  const [read] = await Promise.all([buffer(stream), fill(stream)]);
  expect(read.equals(BYTES)).toBe(true);
});

test('a writer that gives up fails its reader, so that a part is never taken for the whole', async () => {
  const stream = await spooledStream(tmpdir());
  const read = buffer(stream);
  stream.write('half');
  await once(stream, 'readable');
  stream.destroy();
  await expect(read).rejects.toThrow();
});
