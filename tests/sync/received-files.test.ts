import { expect, test, vi } from 'vitest';
import { hasFile } from '../../web/files/file-cache';
import { keepReceivedFiles } from '../../web/files/received-files';
import { upload } from '../rest/uploads';
import { signUp } from '../support/api-client';
import { pdf, photo } from '../support/images';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

test('the files of a message are fetched as it arrives, once each, and past one that keeps failing', async () => {
  const [ana, ben] = await Promise.all(['Ana', 'Ben'].map((name) => signUp(server.url, name)));
  const [bad, good, plan] = [
    await upload(ben, await photo()),
    await upload(ben, await photo()),
    await upload(ben, pdf()),
  ];
  const device = await deviceOf(ana);
  const fetched = [];
  const stop = keepReceivedFiles(device.replica, (path, init) => {
    if (path === `${bad.path}/thumbnail`) return Promise.reject(new Error('Cut off'));
    fetched.push(path);
    return ana.fetch(path, init);
  });
  const attachmentURLs = [bad.path, good.path, plan.path];
  await ben.ok('POST', '/api/messages', { receiverId: ana.id, attachmentURLs });
  await device.sync();

  const held = () =>
    Promise.all([
      hasFile(device.replica, good.id, 'thumbnail'),
      hasFile(device.replica, good.id, 'full'),
      hasFile(device.replica, plan.id, 'full'),
    ]);
  await vi.waitFor(async () => expect(await held()).toEqual([true, true, true]), { timeout: 50_000 });
  stop();
  expect(fetched).toEqual([`${good.path}/thumbnail`, ...attachmentURLs]);
});
