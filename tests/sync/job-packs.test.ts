import { nanoid } from 'nanoid';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { MESSAGES_ON_DEVICE } from '../../shared/domain/chat/message';
import { DAY } from '../../shared/values/time/time';
import { hasFile } from '../../web/files/file-cache';
import { fillPacks } from '../../web/files/fill-packs';
import { findPackGaps } from '../../web/files/pack-gaps';
import { watchPacks } from '../../web/files/pack-pins';
import { removeUpload } from '../../web/files/remove-upload';
import { callerOf } from '../../web/http/http';
import { Device } from '../../web/replica/device';
import { saveDraft } from '../../web/replica/drafts/drafts';
import { applySyncAnswer } from '../../web/replica/feeds';
import { evict } from '../../web/replica/file-tables';
import { storeLookup } from '../../web/replica/lookups';
import { Replica } from '../../web/replica/replica';
import { noteDraftKey, queueLeftNotes, readNoteDrafts } from '../../web/replica/upgrade/proof-notes';
import { findAppGaps } from '../../web/sync/app-cache';
import { sendPending } from '../../web/sync/send-pending';
import { upload } from '../rest/uploads';
import { signUp, taskFields } from '../support/api-client';
import { pdf, photo } from '../support/images';
import { notSentOn } from '../support/in-english';
import { deviceOf, TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let cora, jpeg;

beforeAll(async () => {
  [cora, jpeg] = await Promise.all([signUp(server.url, 'Cora'), photo()]);
});
afterEach(() => vi.unstubAllGlobals());

/** A new doer is hired for a task with two photos, and their device has pulled it. */
async function wonJob(task?) {
  const doer = await signUp(server.url, 'Dev');
  const photos = task ? [] : [await upload(cora, jpeg), await upload(cora, jpeg)];
  const imageURLs = photos.map(({ path }) => path);
  const { id: taskId } =
    task ?? (await cora.postTask({ imageURLs, streetAddress: '12 Oak St', checklist: ['Roof'] }));
  const { id: agreementId } = await doer.placeBid(taskId);
  await cora.ok('POST', `/api/bids/${agreementId}/accept`, {});
  const device = await deviceOf(doer);
  const { replica } = device;
  return {
    ...{ doer, device, replica, photos, taskId, agreementId },
    fill: (send = doer.fetch) => fillPacks(replica, send),
    gaps: async (on = replica) => findPackGaps(on, (await on.rows('agreements').get(agreementId)).view),
    say: (fields) => cora.ok('POST', '/api/messages', { receiverId: doer.id, taskId, ...fields }),
    async pull() {
      await server.jobsDone();
      await device.sync();
    },
  };
}

const emptyCache = (replica) => replica.write((within) => evict(within, { bytes: 0, files: 0 }));

async function crowdLookups(replica) {
  for (let n = 0; n < 101; n++)
    await storeLookup(replica, JSON.stringify({ kind: 'task', id: nanoid() }), { rows: [], more: false });
}

test('a pack holds the whole chat and every file, outlasts eviction, and is released with the job', async () => {
  const { doer, device, replica, photos, taskId, fill, gaps, say, pull } = await wonJob();
  const [plan, old] = [await upload(cora, pdf(), 'plan.pdf'), await upload(cora, jpeg)];
  await say({ attachmentURLs: [plan.path, old.path] });
  const sender = await deviceOf(cora);
  for (let n = 0; n <= MESSAGES_ON_DEVICE; n++) {
    const input = { messageId: nanoid(), receiverId: doer.id, taskId, content: `Line ${n}` };
    await sender.replica.outbox.add({
      name: 'message.send',
      input,
      time: Date.now(),
      aggregates: [],
      reads: [],
      replicaId: sender.replica.replicaId,
    });
  }
  await sender.sync();
  await pull();
  expect(await gaps()).toEqual([
    { kind: 'details' },
    { kind: 'photos', count: 2 },
    { kind: 'messages', count: 2 },
  ]);

  await fill();
  expect(await gaps()).toEqual([]);
  await emptyCache(replica);
  await crowdLookups(replica);
  const keys = [...photos, old].flatMap(({ id }) => [`${id}/full`, `${id}/thumbnail`]);
  expect((await replica.fileBytes.toCollection().keys()).sort()).toEqual([...keys, `${plan.id}/full`].sort());
  expect(await device.views('messages')).toHaveLength(202);
  const unused = vi.fn();
  await fill(unused);
  expect(unused).not.toHaveBeenCalled();

  await say({ attachmentURLs: [(await upload(cora, jpeg)).path] });
  await pull();
  expect(await gaps()).toEqual([
    { kind: 'photos', count: 1 },
    { kind: 'messages', count: 1 },
  ]);
  await fill();
  const pages = await replica.lookups.filter(({ rows }) => rows.length > 0).count();
  expect([await gaps(), pages]).toEqual([[], 1]);

  await cora.ok('POST', `/api/tasks/${taskId}/complete`, {});
  await pull();
  await fill();
  await emptyCache(replica);
  await crowdLookups(replica);
  expect([await replica.fileBytes.count(), await replica.lookups.count()]).toEqual([0, 100]);
  expect(await device.views('messages')).toHaveLength(MESSAGES_ON_DEVICE);
});

test('a photo that the creator has yet to upload is missing until it has arrived and been fetched', async () => {
  const creator = await deviceOf(cora);
  const taskId = nanoid();
  await creator.queue('task.post', taskFields({ taskId, imageIds: [await creator.attach(jpeg)] }));
  await creator.sync();
  const { doer, device, replica, fill, gaps, pull } = await wonJob({ id: taskId });
  const message = async (from, receiverId) =>
    from.queue('message.send', {
      messageId: nanoid(),
      receiverId,
      taskId,
      fileIds: [await from.attach(jpeg)],
    });
  await message(device, cora.id);
  await message(creator, doer.id);
  await creator.sync();
  await pull();
  await fill();
  expect(await gaps()).toEqual([
    { kind: 'photos-not-uploaded', count: 1 },
    { kind: 'chat-not-uploaded', count: 1 },
  ]);

  const listeners = { onChange: vi.fn(), onWin: vi.fn() };
  const unwatch = watchPacks(replica, listeners);
  await vi.waitFor(() => expect(listeners.onChange).toHaveBeenCalledOnce());
  await creator.upload();
  await pull();
  await vi.waitFor(() => expect(listeners.onChange).toHaveBeenCalledTimes(2));
  expect(await gaps()).toEqual([{ kind: 'photos', count: 2 }]);
  await fill();
  expect(await gaps()).toEqual([]);

  expect(listeners.onWin).not.toHaveBeenCalled();
  const next = await doer.placeBid((await cora.postTask()).id);
  await cora.ok('POST', `/api/bids/${next.id}/accept`, {});
  await pull();
  await vi.waitFor(() => expect(listeners.onWin).toHaveBeenCalledOnce());
  unwatch();
  await fillPacks(creator.replica, cora.fetch);
  expect(await creator.replica.filePins.count()).toBe(0);
});

test('a portal, a full device and a lost file each leave the pack unready, and it mends', async () => {
  const { doer, replica, photos, fill, gaps } = await wonJob();
  const portal = async () => new Response('Sign in to Wi-Fi', { headers: { 'content-type': 'text/html' } });
  await expect(fill(portal)).rejects.toThrow();
  expect(await gaps()).toEqual([{ kind: 'photos', count: 2 }]);

  const full = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  const send = vi.fn(doer.fetch);
  replica.cachedFiles.hook('creating', full);
  await fill(send);
  replica.cachedFiles.hook('creating').unsubscribe(full);
  expect(send).toHaveBeenCalledOnce();
  expect(await gaps()).toEqual([{ kind: 'photos', count: 2 }, { kind: 'no-room' }]);

  const firstAnswers = (status) => async (path, init) =>
    path === photos[0].path ? Response.json({}, { status }) : doer.fetch(path, init);
  await expect(fill(firstAnswers(500))).rejects.toThrow();
  expect(await gaps()).toEqual([{ kind: 'photos', count: 1 }]);
  await fill(firstAnswers(404));
  expect(await gaps()).toEqual([{ kind: 'photos', count: 1 }, { kind: 'gone' }]);
  await fill();
  expect(await gaps()).toEqual([]);
});

test('a pack is not ready while its feed stops short of the head', async () => {
  const { doer, device, replica, fill, gaps } = await wonJob();
  const fresh = new Replica(replica.owner, nanoid());
  const { plan, pages } = await doer.ok('POST', '/api/sync/pull', { ...callerOf(fresh), cursors: [] });
  const cut = pages.map((page) => ({
    ...page,
    ...{ to: 0, checksum: null },
    rows: page.rows.filter(({ collection }) => collection !== 'addresses'),
  }));
  await applySyncAnswer(fresh, { plan, pages: cut });
  await Promise.all([fillPacks(fresh, doer.fetch), fill()]);
  expect([await gaps(fresh), await gaps()]).toEqual([[{ kind: 'details' }], []]);
  await new TestDevice(device.client, fresh).sync();
  expect(await gaps(fresh)).toEqual([]);
});

test('a job that is won by work sent in the background gets its pack', async () => {
  const doer = await signUp(server.url, 'Dev');
  const { id, path } = await upload(cora, jpeg);
  const task = await cora.postTask({ imageURLs: [path] });
  const bid = await doer.placeBid(task.id);
  await cora.ok('POST', `/api/bids/${bid.id}/counter`, { amount: 120 });
  const { owner } = (await deviceOf(doer)).replica;
  const phone = new TestDevice(doer, new Replica(owner));
  await phone.sync();
  await phone.queue('bid.acceptCounter', { taskId: task.id, bidId: bid.id, amount: 120 });
  const device = new Device();
  await device.change(() => ({ identity: { ...owner, signedInAt: 1, expired: false }, signingOut: false }));
  await sendPending(device, doer.fetch);
  await device.delete();
  expect(await hasFile(phone.replica, id, 'full')).toBe(true);
});

test.each([
  ['plain http', false, undefined, true, ['plain-http']],
  ['no service workers', true, undefined, true, ['no-worker']],
  ['a worker that is still installing', true, { active: null }, true, ['app']],
  ['a cleared cache', true, { active: {} }, false, ['app']],
  ['an active worker', true, { active: {} }, true, []],
])('the app is judged with %s', async (_, secure, registration, cached, kinds) => {
  vi.stubGlobal('isSecureContext', secure);
  vi.stubGlobal(
    'navigator',
    registration ? { serviceWorker: { getRegistration: async () => registration } } : {},
  );
  vi.stubGlobal('caches', { match: async () => (cached ? new Response() : undefined) });
  expect((await findAppGaps()).map(({ kind }) => kind)).toEqual(kinds);
});

test('a note left as a draft is queued, its text goes before its photos, and a refused one comes back whole', async () => {
  const { doer, device, replica, taskId, agreementId, pull } = await wonJob();
  const place = { taskId, agreementId, item: 1 };
  const leave = (note) => saveDraft(replica, noteDraftKey(place), { input: { ...place, note }, about: '' });
  const report = async () => (await cora.ok('GET', `/api/tasks/${taskId}`)).report;
  const [good, bad] = [await device.attach(jpeg), await device.attach(Buffer.from('Not a photo'))];
  await device.queue('proof.save', { ...place, afterIds: [good, bad] });
  await leave('Two tiles cracked');
  const caption = { ...place, photo: good, caption: 'By the door' };
  await saveDraft(replica, noteDraftKey(caption, 'caption'), { input: caption, about: '' });
  await queueLeftNotes(replica);
  await pull();
  expect(await readNoteDrafts(replica)).toEqual([]);
  expect(await report()).toMatchObject([
    { note: 'Two tiles cracked', afterURLs: [], photos: [{ caption: 'By the door' }, {}] },
  ]);

  await device.upload();
  await removeUpload(replica, bad);
  await pull();
  expect(await device.views('proofs')).toMatchObject([{ after: [{ id: good, status: 'ready' }] }]);

  for (const change of [
    { note: 'Three' },
    { done: true },
    { note: 'Three tiles' },
    { item: 0, note: 'Sound' },
  ])
    await device.queue('proof.save', { ...place, ...change });
  await doer.ok('POST', `/api/tasks/${taskId}/call-off`, { reason: 'Ill' });
  server.advance(14 * DAY);
  await pull();
  expect(await notSentOn(replica)).toMatchObject([
    { input: { item: 1, done: true, note: 'Three tiles' } },
    { input: { item: 0, note: 'Sound' } },
  ]);
  await leave('Too late');
  await queueLeftNotes(replica);
  expect(await readNoteDrafts(replica)).toMatchObject([{ input: { note: 'Too late' } }]);
});
