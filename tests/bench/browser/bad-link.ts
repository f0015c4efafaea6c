import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { upload } from '../../rest/uploads';
import { signUp } from '../../support/api-client';
import { BadLink } from '../../support/bad-link';
import { createTestDatabase } from '../../support/database';
import { padded, pdf } from '../../support/images';
import { ServerProcess } from '../../support/server-process';
import { button } from '../../support/steps';
import { atMost, brief } from '../figure';
import { firstSyncThrough } from './bad-first-sync';
import { openApp, PHONE } from './profile';
import type { Scope } from './scope';

const QUALITY = { bytesPerSecond: 30_000, cutEveryMs: 10_000 };
const TARGET = 1.3;
const RELOAD_AFTER_CUTS = 3;
const KILL_AFTER_CUTS = 6;
const MAX_CUTS = 90;

/** Two processes of the production build on one database, which take connections by turns. */
async function startServers(scope: Scope) {
  const database = await createTestDatabase();
  scope.defer(database.drop);
  const env = { DATABASE_URL: database.url, DATA_DIR: database.dataDir };
  const servers = [new ServerProcess(env), new ServerProcess(env)];
  for (const server of servers) {
    scope.defer(() => server.stop());
    await server.start();
  }
  return servers;
}

/** The app, installed over a good link and open at a thread. */
async function openThread(scope: Scope) {
  const servers = await startServers(scope);
  const link = await new BadLink(servers).start();
  scope.defer(() => link.stop());
  const [creator, reader] = [await signUp(servers[0].url, 'Creator'), await signUp(servers[0].url, 'Reader')];
  const [task] = [await creator.postTask(), await creator.postTask()];
  const { page, install } = await openApp(scope, link.url, reader, PHONE);
  await install(2);
  await page.goto(`/messages?user=${creator.id}`);

  const readStore = (store: string) =>
    page.evaluate(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith('${reader.id}'));
      const database = await done(indexedDB.open(name));
      return done(database.transaction('${store}').objectStore('${store}').getAll()).finally(() => database.close());
    })()`);

  async function betweenCuts(cuts: number) {
    while (link.cuts < cuts) await sleep(500);
    await sleep(QUALITY.cutEveryMs / 2);
  }

  /** On the way, and between two cuts, the page is reloaded once and both servers are killed once. */
  async function measure(
    what: string,
    direction: 'up' | 'down',
    start: () => Promise<unknown>,
    bytesOnceThere: () => Promise<number | undefined>,
  ) {
    link.set(QUALITY);
    const startedAt = Date.now();
    await start();
    await betweenCuts(RELOAD_AFTER_CUTS);
    await page.reload();
    await betweenCuts(KILL_AFTER_CUTS);
    await Promise.all(servers.map((server) => server.stop().then(() => server.start())));
    let bytes: number | undefined;
    while (!(bytes = await bytesOnceThere())) {
      if (link.cuts > MAX_CUTS) throw new Error(`${what} did not arrive.`);
      await sleep(1000);
    }
    const { up, down } = link.carried;
    const detail = `${brief(bytes / 1e6)} MB in ${brief((Date.now() - startedAt) / 1000)} s, through ${link.cuts} cuts; ${brief((up + down) / bytes)} with the other direction`;
    return atMost(`${what} on a bad link, × its bytes`, link.carried[direction] / bytes, TARGET, detail);
  }
  return { page, creator, reader, task, readStore, measure };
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
  const { page, creator, reader, task, readStore, measure } = await openThread(scope);
  // A second tab wants the pack too.
  await (await page.context().newPage()).goto('/browse');
  const bid = await reader.placeBid(task.id);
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
    .linear(1.5, -64)
    .jpeg({ quality: 90 })
    .toBuffer();

/** Each has a link of its own, and they run side by side, since they mostly wait. */
export async function badLink(scope: Scope) {
  const plan = padded(pdf(), 10_000_000);
  const runs = [
    await sending(scope, 'Sending a photo', 'Wall.jpg', await noisyPhoto()),
    await sending(scope, 'Sending a PDF', 'Plan.pdf', plan),
    await fetchingPack(scope, 'Fetching a job pack’s PDF', plan),
    await firstSyncThrough(scope, QUALITY),
  ];
  return Promise.all(runs.map((run) => run()));
}
