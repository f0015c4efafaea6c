import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { request, type ClientRequest } from 'node:http';
import { nanoid } from 'nanoid';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startProduct } from '../bench/server/measured-process';
import { OUTLINE } from '../examples/example';
import { upload } from '../rest/uploads';
import { signUp, type ApiClient } from '../support/api-client';
import { createMigratedDatabase, query } from '../support/database';
import { interlacedPng, padded, pdf, photo } from '../support/images';
import { copiesOf, jobWith, samplePhoto } from '../support/large-report';

const MB = 2 ** 20;

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#3a7' }, limitInputPixels: false });

async function put(user: ApiClient, path: string, body: Buffer) {
  const response = await user.fetch(path, { method: 'PUT', body });
  return { status: response.status, ...(await response.json()) };
}

const whole = (user: ApiClient, bytes: Buffer) => put(user, `/api/objects/${nanoid()}`, bytes);

async function inParts(user: ApiClient, bytes: Buffer) {
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  const path = `/api/objects/${nanoid()}/parts?size=${bytes.length}&sha256=${sha256}`;
  await put(user, `${path}&offset=0`, bytes.subarray(0, 20 * MB));
  return put(user, `${path}&offset=${20 * MB}`, bytes.subarray(20 * MB));
}

/** A day's allowance of the longest messages, which make an export of 290 MB. */
async function writeAtLength({ url }, sender: ApiClient, receiver: ApiClient) {
  await sender.ok('POST', '/api/messages', { receiverId: receiver.id, content: '字'.repeat(5000) });
  await query(
    url,
    `insert into message select (jsonb_populate_record(message, jsonb_build_object(
       'id', 'copy-' || n, 'position', position + n, 'sender_position', sender_position + n, 'archived', true))).*
     from message, generate_series(1, 19000) n`,
  );
}

async function medianMs(going: (done: number) => boolean, work: () => Promise<unknown>) {
  const times = [];
  while (going(times.length)) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  return {
    count: times.length,
    median: Math.round(times[times.length >> 1]),
    most: Math.round(times.at(-1)),
  };
}

test('the heaviest legal files at once keep the server under 1 GB, and hold up nobody else’s photo', async () => {
  const database = await createMigratedDatabase();
  const product = await startProduct(database);
  const stalled: ClientRequest[] = [];
  onTestFinished(async () => {
    for (const one of stalled) one.destroy();
    await product.stop();
    await database.drop();
  });
  const [bystander, ...heavy] = await Promise.all(
    ['Bea', 'Hal', 'Ida', 'Jo'].map((name) => signUp(product.url, name)),
  );
  const photoIds = await copiesOf(database, (await upload(heavy[0], await samplePhoto())).id, 200);
  const longReport = await jobWith(photoIds, heavy[1], heavy[0]);
  await writeAtLength(database, heavy[2], await signUp(product.url, 'Kit'));
  const [phonePhoto, interlaced, ...others] = await Promise.all([
    photo({ width: 4032, height: 3024 }),
    interlacedPng(),
    plain(12_000, 8500).jpeg({ progressive: true, optimiseCoding: false }).toBuffer(),
    plain(8064, 6048).tiff({ compression: 'deflate' }).toBuffer(),
    // One color at an iPhone's 48 megapixels, from libheif's `heif-enc`.
    readFileSync(new URL('./48-megapixels.heic', import.meta.url)),
  ]);
  const largest = padded(pdf(), 25 * MB);
  const ordinary = async () => expect(await whole(bystander, phonePhoto)).toMatchObject({ kind: 'image' });
  const idle = await medianMs((done) => done < 5, ordinary);
  const atRest = await product.peakMemory();

  /** Senders that stop just short of the end, and readers that never read. */
  function stall(user: ApiClient, stored: string) {
    const open = (method: string, path: string, length: number) => {
      const headers = { cookie: user.cookie, 'content-length': length };
      const one = request(product.url + path, { method, headers, agent: false }, (answer) => answer.pause());
      stalled.push(one.on('error', () => null));
      return one;
    };
    for (let at = 0; at < 10; at++) {
      open('GET', stored, 0).end();
      open('POST', '/api/tasks', MB).write(Buffer.alloc(MB - 1, ' '));
      open('PUT', `/api/objects/${nanoid()}`, largest.length).write(largest.subarray(1));
    }
  }
  for (const name of ['Sam', 'Sue']) {
    const user = await signUp(product.url, name);
    stall(user, (await upload(user, largest)).path);
  }

  async function load(user: ApiClient, at: number) {
    const task = await user.postTask({ outline: OUTLINE });
    await user.ok('POST', `/api/bids/${(await bystander.placeBid(task.id)).id}/accept`);
    const stored = await upload(user, largest);
    const read = async (path: string, init?: RequestInit) => {
      const response = await user.fetch(path, init);
      await response.body.pipeTo(new WritableStream());
      return response;
    };
    const answers = await Promise.all([
      ...[padded(interlaced, 5 * MB), padded(interlaced, 5 * MB), others[at], largest].map((one) =>
        whole(user, one),
      ),
      inParts(user, largest),
      inParts(user, padded(phonePhoto, 25 * MB)),
      ...[
        stored.path,
        stored.path,
        '/api/account/export',
        at < 2 ? longReport : `/api/tasks/${task.id}/report.pdf`,
      ].map((path) => read(path)),
      read('/api/properties/import', {
        method: 'POST',
        body: `Street,City\n${`1 Oak St,${'a'.repeat(2500)}\n`.repeat(2000)}`,
      }),
    ]);
    return answers.map((answer) => ('message' in answer ? answer.message : (answer.ok ?? true)));
  }
  let loaded = true;
  const loads = Promise.all(heavy.map(load)).finally(() => (loaded = false));
  const [answers, busy] = await Promise.all([loads, medianMs(() => loaded, ordinary)]);
  const peak = await product.peakMemory();
  console.log({ atRestMb: Math.round(atRest / MB), peakMb: Math.round(peak / MB), idle, busy });

  expect(answers.flat().filter((answer) => answer !== true)).toEqual([]);
  expect(peak).toBeLessThan(1024 * MB);
  expect(busy.median).toBeLessThan(5 * idle.median);
});
