import { Dexie } from 'dexie';
import { nanoid } from 'nanoid';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { download } from '../../web/files/download';
import { cacheFile, hasFile, pinFiles, readFile } from '../../web/files/file-cache';
import { removeUpload } from '../../web/files/remove-upload';
import { GRACE_MS, tidyFiles } from '../../web/files/tidy-files';
import { Device } from '../../web/replica/device';
import { deleteDraft, saveDraft } from '../../web/replica/drafts/drafts';
import { isWaiting } from '../../web/replica/file-tables';
import { mutate } from '../../web/replica/mutate';
import { namedByRows, namesLostFile } from '../../web/replica/named-files';
import { discardNotSent } from '../../web/replica/outbox';
import { Replica } from '../../web/replica/replica';
import { claimUpload, renewClaim } from '../../web/replica/uploads';
import { sendPending } from '../../web/sync/send-pending';
import { signUp, taskFields } from '../support/api-client';
import { photo } from '../support/images';
import { deviceOf, TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let cora, dev, jpeg, device;

beforeAll(async () => {
  [cora, dev, jpeg] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dev'), photo()]);
});
beforeEach(async () => {
  device = await deviceOf(cora);
});

async function post(imageIds, fields = {}, on = device) {
  const taskId = nanoid();
  await on.queue('task.post', taskFields({ taskId, imageIds, ...fields }));
  return taskId;
}

async function statuses(taskId) {
  await server.jobsDone();
  await device.sync();
  return (await device.replica.rows('tasks').get(taskId)).view.images.map(({ status }) => status);
}

async function postUploaded(count) {
  const ids = await Promise.all(Array.from({ length: count }, () => device.attach(jpeg)));
  const taskId = await post(ids);
  await device.upload();
  await statuses(taskId);
  return { ids, taskId };
}

const stateOf = async (id) => (await device.replica.uploads.get(id))?.state;
const tidyLater = (on = device) => tidyFiles(on.replica, Date.now() + GRACE_MS + 1);
const answer = (status, body) => async () => Response.json(body, { status });
const portal = async () =>
  new Response('<h1>Sign in to Wi-Fi</h1>', { headers: { 'content-type': 'text/html' } });

test('a draft’s photo stays on the device, for as long as the draft does', async () => {
  const id = await device.attach(jpeg);
  await tidyFiles(device.replica);
  await saveDraft(device.replica, 'draft', { imageIds: [id] });
  const send = vi.fn();
  await device.upload(send);
  await tidyLater();
  expect(send).not.toHaveBeenCalled();
  expect(Buffer.from(await readFile(device.replica, id, 'full'))).toEqual(jpeg);
  const work = { name: 'task.post', input: taskFields({ taskId: 'task', imageIds: [id] }) };
  expect(await namesLostFile(device.replica, work)).toBe(false);

  await deleteDraft(device.replica, 'draft');
  await tidyLater();
  expect([await device.replica.fileBytes.count(), await namesLostFile(device.replica, work)]).toEqual([
    0,
    true,
  ]);
});

test('text lands before its photo, which is kept until it is uploaded and then cached', async () => {
  const id = await device.attach(jpeg);
  const taskId = await post([id]);
  await device.sync();
  await tidyLater();
  expect(await statuses(taskId)).toEqual(['pending']);

  await device.upload();
  expect(await statuses(taskId)).toEqual(['ready']);
  await tidyLater();
  expect([await stateOf(id), await device.replica.cachedFiles.count()]).toEqual([undefined, 2]);
  expect(await hasFile(device.replica, id, 'full')).toBe(true);
});

test('a photo that is taken off its task in time is never uploaded', async () => {
  const id = await device.attach(jpeg);
  await device.queue('task.edit', { taskId: await post([id]), imageIds: [] });
  await device.sync();
  await tidyFiles(device.replica);
  await device.upload();
  expect((await cora.fetch(`/api/objects/${id}`)).status).toBe(404);
});

test.each([
  ['no answer', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['a lost answer', (...request) => cora.fetch(...request).then(() => Promise.reject(new TypeError()))],
  ['a captive portal', portal],
  ['a fault in the server', answer(500, { code: 'internal', message: 'Oops.' })],
  ['an older server', answer(409, { code: 'server-outdated', message: 'Older.' })],
  ['an ended session', (path, init) => fetch(server.url + path, init)],
  ['another user’s cookie', (...request) => dev.fetch(...request)],
])('after %s an upload is tried again', async (_, send) => {
  const id = await device.attach(jpeg);
  const taskId = await post([id]);
  await expect(device.upload(send)).rejects.toThrow();
  expect(await stateOf(id)).toBe('local');
  await device.upload();
  await device.sync();
  expect(await statuses(taskId)).toEqual(['ready']);
});

test('a file that keeps failing, or that a frozen tab has claimed, holds up no other', async () => {
  const ids = [await device.attach(jpeg), await device.attach(jpeg), await device.attach(jpeg)];
  await post(ids);
  const frozen = (await claimUpload(device.replica)).id;
  // Renewed, as it would be while that tab still ran.
  const renewing = setInterval(() => renewClaim(device.replica, frozen), 500);
  let cursed;
  const send = (path, init) =>
    path.startsWith((cursed ??= path.split('?')[0])) ? portal() : cora.fetch(path, init);
  await expect(device.upload(send)).rejects.toThrow();
  await expect(device.upload(send)).rejects.toThrow();
  expect((await Promise.all(ids.map(stateOf))).sort()).toEqual(['local', 'local', 'uploaded']);

  const uploading = device.upload();
  await vi.waitFor(
    async () => expect(await device.replica.uploads.filter(isWaiting).count()).toBe(1),
    50_000,
  );
  clearInterval(renewing);
  await device.replica.uploads.update(frozen, { sending: { at: Date.now() - 60_000 } });
  await uploading;
  expect(await Promise.all(ids.map(stateOf))).toEqual(['uploaded', 'uploaded', 'uploaded']);
});

test('a refused file keeps its reason, blocks nothing, and can be taken off its task', async () => {
  const [bad, good] = [await device.attach(Buffer.from('No photo')), await device.attach(jpeg)];
  const taskId = await post([bad, good]);
  await device.sync();
  await device.upload();
  expect(await statuses(taskId)).toEqual(['failed', 'ready']);
  await tidyLater();
  expect(await device.replica.uploads.toArray()).toMatchObject([
    { id: bad, state: 'refused', reason: { code: 'file.not-image-or-pdf' } },
  ]);
  await removeUpload(device.replica, bad);
  expect([await statuses(taskId), await stateOf(bad)]).toEqual([['ready'], undefined]);
});

test('refused work keeps its photos, and those of its follow-up, until it is sent again', async () => {
  const ids = [await device.attach(jpeg), await device.attach(jpeg)];
  const taskId = await post([ids[0]], { location: 'Springfield' });
  await device.upload();
  await device.queue('task.edit', { taskId, imageIds: ids });
  await device.sync();
  await device.upload();
  await tidyLater();
  expect(await Promise.all(ids.map(stateOf))).toEqual(['uploaded', 'local']);

  // As the server does with an orphan after a month.
  await server.sql('delete from file where id = $1', [ids[0]]);
  const [{ n, name, input }] = await device.replica.notSent.toArray();
  await mutate(device.replica, { name, input: { ...input, location: 'Austin, TX' } }, { replaces: n });
  await device.sync();
  await device.upload();
  expect(await statuses(taskId)).toEqual(['ready', 'ready']);
});

test('discarded work takes its photos with it', async () => {
  const imageIds = [await device.attach(jpeg)];
  const n = await device.queue(
    'task.post',
    taskFields({ taskId: nanoid(), imageIds, location: 'Springfield' }),
  );
  await device.sync();
  await saveDraft(device.replica, `resend:${n}`, { imageIds });
  await discardNotSent(device.replica, n);
  await tidyLater();
  expect(await device.replica.fileBytes.count()).toBe(0);
});

test('a waiting upload pauses at a 401, and is sent with no page open', async () => {
  const { owner } = device.replica;
  const phone = new TestDevice(cora, new Replica(owner));
  await phone.sync();
  const taskId = await post([await phone.attach(jpeg)], {}, phone);
  await phone.sync();

  const state = new Device();
  const signIn = () => state.change(() => ({ identity: { ...owner, signedInAt: 1, expired: false } }));
  await signIn();
  await sendPending(state, (path, init) => fetch(server.url + path, init));
  expect((await state.read()).identity.expired).toBe(true);
  await signIn();
  await sendPending(state, cora.fetch);
  expect(await statuses(taskId)).toEqual(['ready']);
});

test('the cache keeps what was used last and what is pinned, and gives way when the device is full', async () => {
  const { ids } = await postUploaded(4);
  const [pinned, reread, stale, newest] = ids;
  const reader = await deviceOf(dev);
  const { replica } = reader;
  const held = () => Promise.all(ids.map((id) => hasFile(replica, id, 'full')));
  await pinFiles(replica, 'job', [pinned]);
  for (const [usedAt, id] of [pinned, reread, stale].entries()) {
    await cacheFile(replica, id, 'full', new ArrayBuffer(100));
    await replica.cachedFiles.update(`${id}/full`, { usedAt });
  }
  await readFile(replica, reread, 'full');
  await cacheFile(replica, newest, 'full', new ArrayBuffer(100), { bytes: 250, files: 10 });
  expect(await held()).toEqual([true, true, false, true]);

  const draftPhoto = await reader.attach(jpeg);
  const full = vi.fn().mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  replica.outbox.hook('creating', full);
  await post([], {}, reader);
  expect([await replica.outbox.count(), await held()]).toEqual([1, [true, false, false, false]]);
  expect(await hasFile(replica, draftPhoto, 'full')).toBe(true);
});

test('a download is cached only if it is ours, and goes when access to it ends', async () => {
  const [pictureId, work] = [await device.attach(jpeg), await device.attach(jpeg)];
  await device.queue('profile.edit', { pictureId, portfolioIds: [work] });
  await device.upload();
  await device.sync();
  await server.jobsDone();
  const reader = await deviceOf(dev);
  const { replica } = reader;
  await expect(download(replica, portal, work, 'full')).rejects.toThrow();
  await cacheFile(replica, 'named-by-no-row', 'full', new ArrayBuffer(1));
  expect(await replica.fileBytes.count()).toBe(0);

  await download(replica, dev.fetch, work, 'full');
  await download(replica, dev.fetch, pictureId, 'thumbnail');
  await pinFiles(replica, 'job', [work]);
  await tidyLater(reader);
  expect(await replica.fileBytes.count()).toBe(2);

  await cora.ok('PUT', '/api/users/profile', { profilePrivacy: 'private' });
  await server.jobsDone();
  await reader.sync();
  await tidyFiles(replica);
  expect([await replica.fileBytes.count(), await download(replica, dev.fetch, work, 'full')]).toEqual([
    0,
    null,
  ]);
});

test('an upgrade puts stored rows into the index of files', async () => {
  const { ids, taskId } = await postUploaded(1);
  const { files, ...row } = await device.replica.rows('tasks').get(taskId);
  const older = new Dexie(nanoid());
  older.version(7).stores({ tasks: 'id' });
  await older.table('tasks').put(row);
  older.close();
  expect([...(await namedByRows(new Replica(device.replica.owner, older.name), ids))]).toEqual(ids);
});
