import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { FILE_LIMITS } from '../../shared/domain/files/limits';
import { DAY, HOUR } from '../../shared/values/time/time';
import { tidy } from '../../sync-server/app/worker';
import { ApiClient, signUp, taskFields } from '../support/api-client';
import { isUpright, pdf, photo } from '../support/images';
import { serverForFile } from '../support/test-server';
import { download, put, reserve, upload } from './uploads';

const server = serverForFile();
const JPEG = await photo({ orientation: 6, gps: true });
const PNG = await photo({ format: 'png', width: 90, height: 60 });
const TEXT = Buffer.from('Bring a ladder.');
let cora, dev, sam;

beforeAll(async () => {
  [cora, dev, sam] = await Promise.all(['Cora', 'Dev', 'Sam'].map((name) => signUp(server.url, name)));
});

const statusFor = async (user, { path }) => (await download(user, path)).status;
const imagesOf = async (task) => (await dev.ok('GET', `/api/tasks/${task.id}`)).imageURLs;
const setImages = (user, task, imageURLs) =>
  user.request('PUT', `/api/tasks/${task.id}/images`, { imageURLs });
const send = (files) =>
  cora.ok('POST', '/api/messages', {
    receiverId: dev.id,
    content: 'See these',
    attachmentURLs: files.map(({ uploadURL }) => uploadURL),
  });

async function attachmentsOf({ id, conversationId }) {
  await server.jobsDone();
  return (await dev.ok('GET', `/api/messages/${conversationId}`)).find((one) => one.id === id).attachments;
}

async function copiesOnDisk({ id }) {
  const names = await readdir(join(server.database.dataDir, 'files'));
  return names.filter((name) => name.startsWith(Buffer.from(id).toString('hex'))).length;
}

test('an upload is its owner’s alone until a task names it, and then is served upright', async () => {
  const file = await upload(cora, JPEG);
  expect([await statusFor(cora, file), await statusFor(dev, file)]).toEqual([200, 404]);

  const task = await cora.postTask({ imageURLs: [file.uploadURL] });
  expect(await imagesOf(task)).toEqual([file.path]);
  for (const path of [file.path, `${file.path}/thumbnail`]) {
    const { headers, bytes } = await download(dev, path);
    expect(headers).toMatchObject({ 'content-type': 'image/jpeg', 'x-content-type-options': 'nosniff' });
    expect(await isUpright(bytes)).toBe(true);
  }
  expect(await statusFor(new ApiClient(server.url), file)).toBe(401);
});

test.each(['image/jpeg', 'application/json', 'application/x-www-form-urlencoded'])(
  'a PNG named .jpg and sent as %s is judged by its bytes',
  async (type) => {
    const { uploadURL } = await reserve(cora);
    expect(await put(`${uploadURL}&name=IMG.JPG`, PNG, { 'content-type': type })).toMatchObject({
      status: 200,
      body: { status: 'ready', kind: 'image', width: 90, height: 60, name: '' },
    });
  },
);

test('a task’s photos are replaced, reordered and cleared by its creator only', async () => {
  const [one, two] = [await upload(cora, JPEG), await upload(cora, PNG)];
  const task = await cora.postTask({ imageURLs: [one.uploadURL] });
  await setImages(cora, task, [two.uploadURL, one.path, two.path]);
  expect((await setImages(dev, task, [])).status).toBe(403);
  await cora.ok('PATCH', `/api/tasks/${task.id}`, { title: 'Inspect an attic' });
  expect(await imagesOf(task)).toEqual([two.path, one.path]);

  await setImages(cora, task, []);
  expect([await imagesOf(task), await statusFor(dev, one)]).toEqual([[], 404]);
});

test.each([
  ['no list', () => undefined, 400, 'must be a list'],
  ['an address elsewhere', () => ['https://example.com/cat.jpg'], 400, 'files uploaded here'],
  ['six photos', () => [...'abcdef'].map((id) => `/api/objects/${id}`), 400, 'at most 5'],
  ['a PDF', async () => [(await upload(cora, pdf())).path], 400, 'Only photos'],
  ['someone else’s photo', async () => [(await upload(sam, PNG)).path], 403, 'that you uploaded'],
])('%s is refused, and the task keeps its photos', async (_, urls, status, reason) => {
  const kept = await upload(cora, PNG);
  const task = await cora.postTask({ imageURLs: [kept.path] });
  expect(await setImages(cora, task, await urls())).toMatchObject({
    status,
    body: { message: expect.stringContaining(reason) },
  });
  expect(await imagesOf(task)).toEqual([kept.path]);
});

test('a profile picture shows once its bytes arrive, and can be removed', async () => {
  const file = await reserve(cora);
  const shown = async () => (await dev.ok('GET', `/api/users/${cora.id}`)).profilePictureURL;
  await cora.ok('PUT', '/api/users/profile', { profilePictureURL: file.uploadURL });
  expect(await shown()).toBeNull();
  await put(file.uploadURL, JPEG);
  await server.jobsDone();
  expect([await shown(), await statusFor(dev, file)]).toEqual([file.path, 200]);

  await cora.ok('PUT', '/api/users/profile', { profilePictureURL: null });
  expect([await shown(), await statusFor(dev, file)]).toEqual([null, 404]);
});

test.each([
  ['C:\\Scans\\Quote  "final".PDF', 'Quote "final".pdf'],
  ['../page.html', 'page.html.pdf'],
  ['Devis\r\nZoë 👍🏽', 'Devis Zoë 👍🏽.pdf'],
  [`${'x'.repeat(119)}👍`, `${'x'.repeat(119)}.pdf`],
  ['', 'Document.pdf'],
])('a PDF named %j is a download for the two in the conversation', async (typed, name) => {
  const file = await upload(cora, pdf(), typed);
  expect((await send([file])).attachments).toMatchObject([{ kind: 'pdf', name, thumbnailUrl: null }]);
  expect(await download(dev, file.path)).toMatchObject({
    headers: {
      'content-type': 'application/pdf',
      'content-disposition': expect.stringMatching(/^attachment;/),
    },
    bytes: pdf(),
  });
  expect(await statusFor(sam, file)).toBe(404);
});

test('files named before they are sent are pending, then ready or failed, and a failure can be mended', async () => {
  const [good, bad] = [await reserve(cora), await reserve(cora)];
  const statuses = async () => (await attachmentsOf(message)).map(({ status }) => status);
  const message = await send([good, bad]);
  const task = await cora.postTask({ imageURLs: [good.uploadURL, bad.uploadURL] });
  expect([await statuses(), await imagesOf(task)]).toEqual([['pending', 'pending'], []]);
  expect(await statusFor(dev, good)).toBe(404);

  await put(good.uploadURL, JPEG);
  expect(await put(bad.uploadURL, TEXT)).toMatchObject({ status: 422, body: { code: 'bad-file' } });
  expect([await statuses(), await imagesOf(task)]).toEqual([['ready', 'failed'], [good.path]]);

  await put(bad.uploadURL, PNG);
  expect(await statuses()).toEqual(['ready', 'ready']);
  expect(await imagesOf(task)).toEqual([good.path, bad.path]);
});

test('a PDF that arrives in place of a task’s photo is not handed to those who see the task', async () => {
  const file = await reserve(cora);
  const task = await cora.postTask({ imageURLs: [file.uploadURL] });
  await put(file.uploadURL, pdf());
  await server.jobsDone();
  expect([await imagesOf(task), await statusFor(dev, file)]).toEqual([[], 404]);
});

test('the same bytes twice have one effect, and different bytes never replace them', async () => {
  const file = await reserve(cora);
  const [first, second] = await Promise.all([put(file.uploadURL, JPEG), put(file.uploadURL, JPEG)]);
  expect(first.status).toBe(200);
  expect([second, await put(file.uploadURL, JPEG)]).toEqual([first, first]);
  const { bytes } = await download(cora, file.path);
  for (const other of [PNG, TEXT]) expect((await put(file.uploadURL, other)).status).toBe(409);
  expect((await download(cora, file.path)).bytes).toEqual(bytes);

  const raced = await reserve(cora);
  const answers = await Promise.all([JPEG, PNG].map((one) => put(raced.uploadURL, one)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect([await copiesOnDisk(file), await copiesOnDisk(raced)]).toEqual([2, 2]);
});

test.each([
  ['with its length', (bytes) => bytes],
  ['in chunks', (bytes) => new Blob([bytes]).stream()],
])('25 MB is taken and one byte more is refused, sent %s', async (_, asBody) => {
  const file = await reserve(cora);
  const message = await send([file]);
  const ofSize = (size) => asBody(Buffer.concat([pdf()], size));
  expect(await put(file.uploadURL, ofSize(FILE_LIMITS.bytes + 1))).toMatchObject({
    status: 413,
    body: { message: 'A file can be at most 25 MB.' },
  });
  expect(await attachmentsOf(message)).toMatchObject([{ status: 'failed' }]);
  expect((await put(file.uploadURL, ofSize(FILE_LIMITS.bytes))).status).toBe(200);
});

test('a user whose files fill their share is told so', async () => {
  const fay = await signUp(server.url, 'Fay');
  const { id } = await upload(fay, PNG);
  await server.sql('update file set bytes = $2 where id = $1', [id, FILE_LIMITS.bytesPerUser - 1]);
  await expect(upload(fay, PNG)).rejects.toThrow('413 Your files have reached the limit of 2 GB.');
});

test('an address takes bytes only from its owner, and only for an hour', async () => {
  const [file, other] = [await reserve(cora), await reserve(sam)];
  await cora.postTask({ imageURLs: [file.uploadURL] });
  expect((await sam.fetch(file.path, { method: 'PUT', body: PNG })).status).toBe(403);
  expect((await sam.request('POST', '/api/tasks', taskFields({ imageURLs: [file.path] }))).status).toBe(403);
  expect((await put(other.uploadURL.replace(other.id, file.id), PNG)).status).toBe(403);
  expect((await put(server.url + file.path, PNG)).status).toBe(401);

  server.advance(HOUR);
  expect((await put(file.uploadURL, PNG)).body.message).toContain('over an hour old');
  expect((await cora.fetch(file.path, { method: 'PUT', body: PNG })).status).toBe(200);
});

describe('as time passes', () => {
  async function pass(ms) {
    await server.jobsDone();
    server.advance(ms);
    await tidy(server.services);
  }
  const state = async (file) => [await statusFor(cora, file), await copiesOnDisk(file)];
  const [KEPT, GONE] = [
    [200, 2],
    [404, 0],
  ];

  test('a dropped photo goes after a day, unless it is put back or shown elsewhere', async () => {
    const files = await Promise.all([1, 2, 3].map(() => upload(cora, PNG)));
    const [dropped, putBack, shared] = files;
    const task = await cora.postTask({ imageURLs: files.map(({ path }) => path) });
    await send([shared]);
    await setImages(cora, task, []);
    await pass(DAY - HOUR);
    expect(await state(dropped)).toEqual(KEPT);

    await setImages(cora, task, [putBack.path]);
    await pass(HOUR);
    expect(await Promise.all(files.map(state))).toEqual([GONE, KEPT, KEPT]);
  });

  test('after 30 days an unused upload goes, and one that never came is marked as failed', async () => {
    const [orphan, used, neverSent] = [await upload(cora, PNG), await upload(cora, PNG), await reserve(cora)];
    const message = await send([used, neverSent]);
    await pass(29 * DAY);
    expect(await state(orphan)).toEqual(KEPT);

    await pass(DAY);
    expect([await state(orphan), await state(used)]).toEqual([GONE, KEPT]);
    expect(await server.sql('select id from file where id = $1', [orphan.id])).toEqual([]);
    expect(await attachmentsOf(message)).toMatchObject([{ status: 'ready' }, { status: 'failed' }]);
  });
});
