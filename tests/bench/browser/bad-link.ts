import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { upload } from '../../rest/uploads';
import { BadLink } from '../../support/bad-link';
import { padded, pdf } from '../../support/images';
import { button } from '../../support/steps';
import { atMost, brief } from '../figure';
import { openMarket } from './market';
import { openApp, PHONE } from './profile';
import type { Scope } from './scope';

const QUALITY = { bytesPerSecond: 30_000, cutEveryMs: 10_000 };
const TARGET = 1.3;
const RELOAD_AFTER_CUTS = 4;
const MAX_CUTS = 90;

/** The app, installed over a good link and open at a thread. */
async function openThread(scope: Scope) {
  const market = await openMarket(scope, 100);
  const link = await new BadLink([market]).start();
  scope.defer(() => link.stop());
  const { page, install } = await openApp(scope, link.url, market.reader, PHONE);
  await install(100);
  await page.goto(`/messages?user=${market.creator.id}`);
  const creator = await market.creator.signInAgain(market.url);

  const readStore = (store: string) =>
    page.evaluate(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith('${market.reader.id}'));
      const database = await done(indexedDB.open(name));
      return done(database.transaction('${store}').objectStore('${store}').getAll()).finally(() => database.close());
    })()`);

  /** Reloads the page once on the way, between two cuts. */
  async function measure(
    what: string,
    direction: 'up' | 'down',
    start: () => Promise<unknown>,
    bytesOnceThere: () => Promise<number | undefined>,
  ) {
    link.set(QUALITY);
    const startedAt = Date.now();
    await start();
    while (link.cuts < RELOAD_AFTER_CUTS) await sleep(1000);
    await sleep(QUALITY.cutEveryMs / 2);
    await page.reload();
    let bytes: number | undefined;
    while (!(bytes = await bytesOnceThere())) {
      if (link.cuts > MAX_CUTS) throw new Error(`${what} did not arrive.`);
      await sleep(1000);
    }
    const { up, down } = link.carried;
    const detail = `${brief(bytes / 1e6)} MB in ${brief((Date.now() - startedAt) / 1000)} s, through ${link.cuts} cuts; ${brief((up + down) / bytes)} with the other direction`;
    return atMost(`${what} on a bad link, × its bytes`, link.carried[direction] / bytes, TARGET, detail);
  }
  return { page, creator, reader: market.reader, readStore, measure };
}

async function sending(scope: Scope, what: string, name: string, buffer: Buffer) {
  const { page, readStore, measure } = await openThread(scope);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Attach photos or PDFs').click(),
  ]);
  await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
  await page.getByRole('list', { name: 'Attachments' }).getByRole('button').waitFor();
  return () =>
    measure(
      what,
      'up',
      () => button(page, 'Send').click(),
      async () => (await readStore('uploads')).find(({ state }) => state === 'uploaded')?.bytes,
    );
}

async function fetchingPack(scope: Scope, what: string, file: Buffer) {
  const { creator, reader, readStore, measure } = await openThread(scope);
  const task = await creator.postTask();
  const bid = await (await reader.signInAgain(creator.url)).placeBid(task.id);
  await creator.ok('POST', `/api/bids/${bid.id}/accept`, {});
  const { id, path } = await upload(creator, file);
  const message = { receiverId: reader.id, taskId: task.id, attachmentURLs: [path] };
  return () =>
    measure(
      what,
      'down',
      () => creator.ok('POST', '/api/messages', message),
      async () => (await readStore('cachedFiles')).find(({ key }) => key === `${id}/full`)?.bytes,
    );
}

/** Noise, of a size that is about 3 MB after the app has made its own JPEG of it. */
const noisyPhoto = (width = 2048, height = 2048) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
    .jpeg({ quality: 90 })
    .toBuffer();

/** Each has a link of its own, and they run side by side, since they mostly wait. */
export async function badLink(scope: Scope) {
  const plan = padded(pdf(), 10_000_000);
  const runs = [
    await sending(scope, 'Sending a photo', 'Wall.jpg', await noisyPhoto()),
    await sending(scope, 'Sending a PDF', 'Plan.pdf', plan),
    await fetchingPack(scope, 'Fetching a job pack’s PDF', plan),
  ];
  return Promise.all(runs.map((run) => run()));
}
