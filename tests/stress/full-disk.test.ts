import { mkdtemp, open, rm, rmdir, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nanoid } from 'nanoid';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sync-server/platform/private-postgres/free-port';
import { joinPrivatePostgres } from '../../sync-server/platform/private-postgres/start';
import { uploadLabel } from '../../web/domain/files/file-words';
import { makeAdmin } from '../support/admin';
import { signUp, taskFields } from '../support/api-client';
import { query } from '../support/database';
import { padded, pdf } from '../support/images';
import { ServerProcess } from '../support/server-process';
import { deviceOf } from '../support/test-device';
import { command, eventually, ownServer, run } from './own-servers';

const MB = 2 ** 20;
const SIZE = 200 * MB;

/** In memory, so that the machine's own disk never fills. */
async function smallDisk() {
  const dir = await mkdtemp(join(tmpdir(), 'nearhand-disk-'));
  onTestFinished(() => rmdir(dir));
  await run('mount', ['-t', 'tmpfs', '-o', `size=${SIZE},mode=755`, 'tmpfs', dir]).catch((cause) => {
    throw new Error('This test mounts a tmpfs, which needs Linux and root, as in a privileged container.', {
      cause,
    });
  });
  onTestFinished(async () => void (await run('umount', ['--lazy', dir])));
  const filler = join(dir, 'filler');
  async function leave(bytes: number) {
    const { bavail, bsize } = await statfs(dir);
    const file = await open(filler, 'a');
    await file.appendFile(Buffer.alloc(Math.min(SIZE, bavail * bsize - bytes))).catch((error) => {
      if (error.code !== 'ENOSPC') throw error;
    });
    await file.close();
  }
  return { dir, leave, free: () => rm(filler) };
}

test('a disk that fills is announced, pauses uploads first, fails /healthz last, and loses nothing', async () => {
  const disk = await smallDisk();
  const env = { DATA_DIR: disk.dir, METRICS_PORT: String(await freePort()) };
  const server = await ownServer(env, 'SIGTERM');
  const { url } = await joinPrivatePostgres(disk.dir);
  const [ada, dev] = await Promise.all(['Ada', 'Dev'].map((name) => signUp(server.url, name)));
  await makeAdmin(new ServerProcess({ DATABASE_URL: url }), ada);
  const health = async () => {
    const { status, body } = await dev.request('GET', '/healthz');
    return [status, body];
  };
  async function expectAnnounced(level: string, words: string) {
    await query(url, `select graphile_worker.add_job('timers')`);
    await eventually(async () =>
      expect(JSON.stringify(await ada.ok('GET', '/api/notifications'))).toContain(words),
    );
    expect(server.log).toContain(words);
    expect((await ada.ok('GET', '/api/admin/disks')).disks[0]).toMatchObject({ level, totalBytes: SIZE });
  }

  await disk.leave(70 * MB);
  await expectAnnounced('low', 'disk is filling up');
  expect(await health()).toEqual([200, { status: 'ok' }]);

  // Uploads alone take it down to the reserve of 40 MB, and no further.
  const device = await deviceOf(dev);
  const fileIds = [];
  for (let n = 0; n < 8; n++) {
    fileIds.push(
      await device.attach(padded(pdf(), 5 * MB), { kind: 'pdf', name: 'Plan.pdf', thumbnail: null }),
    );
    await device.queue('message.send', { messageId: nanoid(), receiverId: ada.id, fileIds: [fileIds[n]] });
  }
  await device.sync();
  await expect(device.upload()).rejects.toThrow('no room for files');
  const labels = async () => new Set((await device.replica.uploads.toArray()).map(uploadLabel));
  expect(await labels()).toEqual(new Set([null, 'Waiting for room on the server']));
  const metrics = await (await fetch(`http://127.0.0.1:${env.METRICS_PORT}/metrics`)).text();
  // PostgreSQL may have begun a 16 MB file of its log for the last part.
  expect(Number(/disk_free_bytes\{holds="database"\} (\d+)/.exec(metrics)[1])).toBeGreaterThan(20 * MB);

  // A body that would not fit is turned away before any of it is written.
  await disk.leave(20 * MB);
  const large = await dev.fetch(`/api/objects/${nanoid()}`, { method: 'PUT', body: padded(pdf(), 25 * MB) });
  expect([large.status, (await large.json()).code]).toEqual([503, 'disk-full']);
  await expectAnnounced('reserve', 'uploads are paused');
  expect(await health()).toEqual([200, { status: 'ok', uploads: 'paused' }]);
  const taken = [(await dev.postTask()).id];

  await disk.leave(0);
  let status = 201;
  for (let n = 0; n < 30 && status === 201; n++) {
    const answer = await ada.request('POST', '/api/tasks', taskFields());
    if ((status = answer.status) === 201) taken.push(answer.body.id);
  }
  expect(status).toBe(503);
  await eventually(async () => expect(await health()).toEqual([503, { status: 'cannot write' }]), 5);
  await device.queue('message.send', {
    messageId: nanoid(),
    receiverId: ada.id,
    content: 'While it was full',
  });
  await device.sync().catch(() => undefined);

  // With no room for its log, PostgreSQL stops altogether.
  const nextLogFile = `select pg_logical_emit_message(true, 'sample', repeat('x', 40000000))`;
  await expect(query(url, nextLogFile)).rejects.toThrow();
  await eventually(async () => expect(await health()).toEqual([503, { status: 'no database' }]));

  await disk.free();
  await eventually(async () => expect(await health()).toEqual([200, { status: 'ok' }]));
  await eventually(() => device.sync().then(() => device.upload()));
  const ready = await query<{ id: string }>(url, `select id from file where status = 'ready'`);
  expect(ready.map(({ id }) => id).sort()).toEqual(fileIds.sort());
  expect((await query(url, 'select id from task')).map(({ id }) => id).sort()).toEqual(taken.sort());
  expect(await query(url, `select from message where content = 'While it was full'`)).toHaveLength(1);
  expect(await command(env, 'check')).toMatch(/^The feeds equal the rows/);
});
