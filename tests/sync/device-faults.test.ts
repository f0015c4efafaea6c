import { nanoid } from 'nanoid';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { Replica } from '../../web/replica/replica';
import { catchUp } from '../../web/sync/pull';
import { signUp, taskFields } from '../support/api-client';
import { expectReplicaToEqualFeeds } from '../support/invariants';
import { deviceOf, TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let creator, phone;

beforeEach(async () => {
  creator = await signUp(server.url, 'Cora');
  phone = await deviceOf(creator);
});

const post = (device, title) => device.queue('task.post', taskFields({ taskId: nanoid(), title }));
const myTitles = async () => (await creator.ok('GET', '/api/my-tasks')).map(({ title }) => title).sort();
const anotherTab = ({ replica }) => new TestDevice(creator, new Replica(replica.owner, replica.name));

async function copyOfProfile({ replica }) {
  const copy = new Replica(replica.owner, nanoid());
  for (const table of replica.tables.filter(({ name }) => name !== 'bundles')) {
    await copy.table(table.name).clear();
    await copy.table(table.name).bulkAdd(await table.toArray());
  }
  copy.close();
  return anotherTab({ replica: copy });
}

test.each(['push', 'pull'])(
  'a copy of a profile that begins with a %s loses nothing new, and repeats nothing old',
  async (first) => {
    await post(phone, 'in both');
    const copy = await copyOfProfile(phone);
    await post(copy, 'copy 1');
    await post(phone, 'original 1');
    await post(phone, 'original 2');
    await phone.sync();

    if (first === 'pull') await catchUp(copy.replica, creator.fetch);
    await copy.sync();
    await post(copy, 'copy 2');
    await copy.sync();

    expect(await myTitles()).toEqual(['copy 1', 'copy 2', 'in both', 'original 1', 'original 2']);
    expect(await copy.replica.notSent.count()).toBe(0);
    await expectReplicaToEqualFeeds(server, copy);
  },
);

test('work from two tabs arrives in order, each with its own verdict', async () => {
  const tab = anotherTab(phone);
  const taskId = nanoid();
  await phone.queue('task.post', taskFields({ taskId, title: 'first' }));
  await tab.queue('task.edit', { taskId, title: 'second' });
  const refused = await tab.queue('task.cancel', { taskId: 'no-such-task' });
  await phone.queue('task.edit', { taskId, title: 'third' });

  await tab.sync();
  expect(await myTitles()).toEqual(['third']);
  expect(await tab.replica.notSent.toCollection().primaryKeys()).toEqual([refused]);
  expect(await tab.replica.outbox.count()).toBe(0);
});

test('a build that lacks a collection keeps syncing, and gets its rows once it is upgraded', async () => {
  const known = [...COLLECTIONS];
  const upgrade = () => void COLLECTIONS.splice(0, Infinity, ...known);
  onTestFinished(upgrade);
  COLLECTIONS.splice(known.indexOf('bidCounts'), 1);

  const [kept, gone] = [await creator.postTask(), await creator.postTask()];
  await phone.sync();
  await (await signUp(server.url, 'Dev')).placeBid(kept.id);
  await phone.queue('task.cancel', { taskId: gone.id });
  await phone.sync();
  expect(await phone.views('bids')).toHaveLength(1);
  expect(await phone.replica.rows('bidCounts').get(kept.id)).toBeUndefined();
  expect((await phone.replica.cursors.toArray()).filter(({ epoch }) => epoch > 0)).toEqual([]);

  upgrade();
  await phone.sync();
  expect(await phone.views('bidCounts')).toContainEqual(expect.objectContaining({ id: kept.id, count: 1 }));
  await expectReplicaToEqualFeeds(server, phone);
});

test('a write on a connection that iOS has dropped is made on a new one', async () => {
  const dead = phone.replica.backendDB();
  const { add } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...args) {
    if (this.transaction.db === dead) throw new DOMException('Connection lost', 'UnknownError');
    return add.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
  await post(phone, 'once');
  await phone.sync();
  expect(await myTitles()).toEqual(['once']);
});

test('a tab that was frozen through a sign-out does not make the replica again', async () => {
  const onDeleted = (phone.replica.onDeleted = vi.fn());
  phone.replica.abortAndDisconnect();
  await Replica.delete(phone.replica.name);
  await expect(phone.sync()).rejects.toThrow();
  expect(onDeleted).toHaveBeenCalled();
  expect((await indexedDB.databases()).map(({ name }) => name)).not.toContain(phone.replica.name);
});

test('a write that a freeze cuts short while it stores rows is made again', async () => {
  await phone.sync();
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'taskEvents') {
      spy.mockRestore();
      queueMicrotask(() => phone.replica.abortAndDisconnect());
    }
    return put.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
  await post(phone, 'frozen');
  await phone.sync();
  expect(await myTitles()).toEqual(['frozen']);
});
