import { nanoid } from 'nanoid';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../web/files/download';
import { readFile } from '../../web/files/file-cache';
import { Replica } from '../../web/replica/replica';
import { signUp } from './api-client';
import { BadLink } from './bad-link';
import { padded, pdf, photo } from './images';
import { deviceOf, TestDevice } from './test-device';
import { TestServer } from './test-server';

/** What 30 kB/s carries in 10 s. */
export const BAD = { cutEveryBytes: 300_000 };

/** As a page that is closed after this many requests. */
export const closingAfter = (requests: number, send) => (path, init) =>
  requests-- > 0 ? send(path, init) : Promise.reject(new TypeError('Failed to fetch'));

const reloaded = ({ client, replica }: TestDevice) =>
  new TestDevice(client, new Replica(replica.owner, replica.name));

/** What has to hold with every kind of storage. */
export function testResuming(settings: () => object) {
  test('files go up and come down a bad link, across a reload, a restart and two servers', async () => {
    const first = await new TestServer(settings()).start();
    const second = await new TestServer(settings()).start(first.database);
    const link = await new BadLink([first, second]).start();
    onTestFinished(async () => {
      await Promise.all([link.stop(), second.stop()]);
      await first.destroy();
    });
    const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(link.url, name)));
    const [sender, reader] = [await deviceOf(cora), await deviceOf(dev)];
    const [jpeg, plan] = [padded(await photo(), 1_000_000), padded(pdf(), 2_000_000)];
    const planId = await sender.attach(plan, { kind: 'pdf', name: 'Plan.pdf', thumbnail: null });
    const fileIds = [planId, await sender.attach(jpeg)];
    await sender.queue('message.send', { messageId: nanoid(), receiverId: dev.id, fileIds });
    await sender.sync();

    link.set(BAD);
    await expect(sender.upload(closingAfter(12, cora.fetch))).rejects.toThrow();
    const [{ id, held }] = await first.sql(
      'select file_id as id, sum(length(bytes))::int as held from upload_part group by 1',
    );
    const { received } = await sender.replica.uploads.get(id);
    expect(received).toBeGreaterThan(256 * 1024);
    expect(received).toBeLessThanOrEqual(held);
    await first.stop();
    await first.start(first.database);
    await reloaded(sender).upload();
    expect(link.cuts).toBeGreaterThan(9);
    expect(link.carried.up / (jpeg.length + plan.length)).toBeLessThan(1.3);
    expect(await first.sql('select from upload_part')).toEqual([]);

    link.set({});
    await first.jobsDone();
    await reader.sync();
    const [{ attachments }] = await reader.views('messages');
    expect(attachments).toMatchObject([
      { status: 'ready', name: 'Plan.pdf' },
      { status: 'ready', width: 600 },
    ]);

    link.set(BAD);
    await expect(download(reader.replica, closingAfter(4, dev.fetch), planId, 'full')).rejects.toThrow();
    const { replica } = reloaded(reader);
    await download(replica, dev.fetch, planId, 'full');
    expect(link.carried.down / plan.length).toBeLessThan(1.3);
    expect(plan.equals(Buffer.from(await readFile(replica, planId, 'full')))).toBe(true);
    expect(await replica.fileBytes.toCollection().keys()).toEqual([`${planId}/full`]);
  });
}
