import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { upload } from '../rest/uploads';
import { signUp } from '../support/api-client';
import { BadLink } from '../support/bad-link';
import { photo } from '../support/images';
import { IS_LONG } from '../support/long-tests';
import { givePhotos, item, outlineOf, section, trace } from '../support/report-steps';
import { PHONE, TALL_PHONE } from '../support/screen-sizes';
import { expectSound } from '../support/soundness';
import { bidOn, button, choice, confirm, field, link, region, submit, syncStatus } from '../support/steps';
import { expect, LONG, test as base, WHOLE } from './fixtures';
import { PushBrowser } from './push-browser';

const TITLE = 'Inspect a basement';
const MORE_ROOMS = ['Lounge', 'Bedroom', 'Nursery', 'Bathroom', 'Attic'];
const ROOMS = ['Kitchen', 'Hall', ...(IS_LONG ? MORE_ROOMS : []), 'Basement'];
const [IN_FIRST_ROOM, IN_EACH_OTHER] = IS_LONG ? [30, 4] : [2, 1];
/** With one of each defect. */
const PHOTOS = IN_FIRST_ROOM + IN_EACH_OTHER * (ROOMS.length - 1) + 2;
const OVERALL = 'The job as a whole';
const TAKEN = { DateTimeOriginal: '2026:03:14 09:30:00', OffsetTimeOriginal: '-05:00' };

const ready = (page: Page) => page.getByText('Ready offline', { exact: true });

const test = base.extend<{ badLink: BadLink }>({
  badLink: async ({ server }, provide) => {
    const badLink = await new BadLink([server]).start();
    await provide(badLink);
    await badLink.stop();
  },
});

async function expectFullSize(page: Page, list: string) {
  await button(page.getByRole('list', { name: list }), 'Photo 1 of 1').click();
  await expect(page.getByRole('dialog').locator('img')).toHaveJSProperty('naturalWidth', 1200);
  await page.keyboard.press('Escape');
}

/** As the write of a large photo does, until the page ends. */
async function holdUpDrafts() {
  const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('nearhand:'));
  const opening = indexedDB.open(name);
  await new Promise((opened) => (opening.onsuccess = opened));
  const drafts = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
  const stayBusy = () => (drafts.count().onsuccess = stayBusy);
  stayBusy();
}

/** Runs in a page or the service worker. */
async function holds([table, key]: string[]) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('nearhand:'));
  const replica = await result(indexedDB.open(name));
  const count = await result(replica.transaction(table).objectStore(table).count(key));
  replica.close();
  return count > 0;
}

/** Leaves its photo open. */
async function recordDefect(page: Page, severity: string, note: string, jpeg: Buffer) {
  const floor = item(page, 'Floor');
  await button(floor, 'Defect').click();
  await button(floor, severity).click();
  await field(floor, 'Note').fill(note);
  const camera = await givePhotos(floor, 'Take Photo', [jpeg]);
  expect(camera.isMultiple()).toBe(false);
  await floor.getByRole('button', { name: /^Photo 1 of 1/ }).click();
}

test(
  'an inspector fills a report with no network, and all of it arrives',
  IS_LONG ? { tag: [WHOLE.tag, LONG.tag] } : WHOLE,
  async ({ server, open, badLink }) => {
    test.slow();
    const [cora, ivan] = await Promise.all(['Cora', 'Ivan'].map((name) => signUp(server.url, name)));
    const [jpeg, small] = [
      await photo({ width: 1200, height: 800 }),
      await photo({ width: 96, height: 64, exif: TAKEN }),
    ];
    const task = await cora.postTask({
      streetAddress: '12 Oak St',
      accessNotes: 'Lockbox 4471, by the side door',
      outline: outlineOf(ROOMS),
      imageURLs: [(await upload(cora, jpeg)).path],
    });
    const phone = await open(ivan, { ...PHONE, baseURL: badLink.url, permissions: ['notifications'] });
    const push = await new PushBrowser(phone.context, null).install();
    const { page: agent } = await open(cora, { ...PHONE, serviceWorkers: 'block' });

    await test.step('won after a counter-offer, and ready offline', async () => {
      const { page } = phone;
      await page.goto('/browse');
      await bidOn(page, TITLE, '250');
      await agent.goto(`/task/${task.id}`);
      await button(agent, 'Counter').click();
      await field(agent, 'Amount').fill('220');
      await button(agent, 'Send Counter-offer').click();
      await page.goto(`/task/${task.id}`);
      await confirm(page, 'Accept Counter-offer');
      await expect(ready(page)).toBeVisible();
    });

    await test.step('a photo sent while the app is closed is fetched on its push', async () => {
      await phone.page.goto('about:blank');
      const { id, path } = await upload(cora, jpeg);
      const content = 'The hatch is behind the boiler.';
      await cora.ok('POST', '/api/messages', {
        receiverId: ivan.id,
        taskId: task.id,
        content,
        attachmentURLs: [path],
      });
      await push.deliver(phone.page, '{}');
      await expect.poll(() => push.worker.evaluate(holds, ['fileBytes', `${id}/full`])).toBe(true);
    });

    await server.stop();
    let { page } = phone;
    const startedAt = Date.now();

    await test.step(`${ROOMS.length} rooms, with ${PHOTOS} photos`, async () => {
      await page.goto(`/task/${task.id}`);
      await link(page, 'Open Job Pack').click();
      await button(page, 'Start Work').click();
      await givePhotos(item(page, 'Walls'), 'Add Photos', Array(IS_LONG ? 31 : IN_FIRST_ROOM).fill(small));
      if (IS_LONG)
        await expect(item(page, 'Walls')).toContainText(
          '1 photo was not added. An item can have 30 photos.',
          { timeout: 90_000 },
        );
      await button(page, 'The Rest Is OK').click();
      for (const room of ROOMS.slice(1)) {
        await button(page, `Next: ${room}`).click();
        await givePhotos(item(section(page, room), 'Walls'), 'Add Photos', Array(IN_EACH_OTHER).fill(small));
        await button(page, 'The Rest Is OK').click();
      }
    });

    await test.step('two defects, marked by finger and by keyboard', async () => {
      await recordDefect(page, 'Safety', 'Damp <b>18%</b>', jpeg);
      await button(page, 'Circle').click();
      await trace(button(page, 'Place a circle'), [
        [0.2, 0.2],
        [0.4, 0.3],
        [0.6, 0.7],
      ]);
      await button(page, 'Place a circle').tap();
      await expect(page.getByRole('dialog')).toContainText('2 marks');
      await button(page.getByRole('dialog'), 'Undo').click();
      await button(page, 'Before').click();
      await field(page, 'Caption').fill('By the sump');
      await expectSound(page, 'marking a photo');
      await submit(page, 'Done');

      await choice(page, 'Go to section').selectOption('room-1');
      await expect(item(section(page, 'Hall'), 'Floor')).toBeVisible();
      await recordDefect(page, 'Minor', 'A loose board', jpeg);
      await button(page, 'Arrow').press('Enter');
      await button(page, 'Place an arrow').press('ArrowRight');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('dialog')).toContainText('1 mark');
      await submit(page, 'Done');
    });

    await test.step('Mark as Done leads to what is missing', async () => {
      await button(page, 'Mark as Done').click();
      await link(page, 'Kitchen: Moisture Answer missing').click();
      await expect(item(section(page, 'Kitchen'), 'Moisture')).toBeFocused();
      await field(page, 'Moisture').fill('18.5');
    });

    await test.step('a note outlasts a reload, on a device that says it is filling up', async () => {
      const devtools = await phone.context.newCDPSession(page);
      const limit = (quotaSize?: number) =>
        devtools.send('Storage.overrideQuotaForOrigin', { origin: badLink.url, quotaSize });
      await limit((await page.evaluate(() => navigator.storage.estimate())).usage + 24e6);
      await button(item(page, OVERALL), 'Note and photos').click();
      await expect(section(page, 'Kitchen')).toContainText('3 of 3');
      await field(item(page, OVERALL), 'Note').waitFor();
      await page.evaluate(holdUpDrafts);
      await field(item(page, OVERALL), 'Note').fill('Sound, apart from the floors.');
      await page.reload();
      // It is in its field, or else already queued and in the item's summary.
      await expect.poll(() => item(page, OVERALL).ariaSnapshot()).toContain('Sound, apart from the floors.');
      await expect(page.getByText('This device has room for about 20 more photos')).toBeVisible();
      await limit();
      await button(page, 'Check Again').click();
      await expect(page.getByText('This device has room')).toBeHidden();
    });

    await test.step('the tenant signs, and turns the phone meanwhile', async () => {
      await button(page, 'Get a Signature').click();
      await expect(region(page, 'What you are signing')).toContainText(
        new RegExp(
          `${2 * ROOMS.length + 1} of ${3 * ROOMS.length} answered2 defects · ${PHOTOS} photos.*Basement: Floor Safety defect.*Hall: Floor Minor defect`,
        ),
      );
      await field(page, 'Your name').fill('Zoë Sample');
      const box = page.getByRole('img', { name: 'Box to sign in' });
      await page.setViewportSize({ width: 740, height: 360 });
      await trace(box, [
        [0.1, 0.7],
        [0.4, 0.3],
        [0.9, 0.7],
      ]);
      await page.setViewportSize(PHONE.viewport);
      await expectSound(page, 'signing');
      await trace(box, [
        [0.2, 0.8],
        [0.5, 0.85],
        [0.8, 0.8],
      ]);
      await submit(page, 'Sign');

      await button(page, 'Change Price').click();
      await field(page, 'New amount').fill('295.50');
      await field(page, 'What changes').fill('Test the wall for mold');
      await button(page, 'Propose Change').click();
      await confirm(page, 'Mark as Done');
      await expect(page.getByText('Marked as done', { exact: true })).toBeVisible();
    });

    await phone.close();
    page = await phone.launch();

    await test.step('the pack and the report open after a restart', async () => {
      await page.setViewportSize(TALL_PHONE.viewport);
      await page.goto(`/task/${task.id}/pack?at=room-${ROOMS.length - 1}`);
      await expect(region(page, 'Where and when')).toContainText(/12 Oak St.*Lockbox 4471/);
      await expect(ready(page)).toBeVisible();
      await expect(section(page, 'Basement').locator('img')).toHaveCount(IN_EACH_OTHER + 1);
      await expect(region(page, 'Signatures')).toContainText(/Zoë Sample.*Nothing has changed since/);
      await expectSound(page, 'the job pack');
      await page.setViewportSize(PHONE.viewport);
      await expectFullSize(page, 'Task images');
      await expect(region(page, 'Chat')).toContainText('The hatch is behind the boiler.');
      await link(page, 'Open Chat').click();
      await expectFullSize(page, 'Photos from Cora');
      await page.goBack();
    });

    await test.step('it is shared as a PDF', async () => {
      await button(page, 'Share PDF').click();
      await expect(page.getByRole('dialog')).toContainText('The PDF is ready.');
      await expect(page.getByText('Not every photo is in it')).toBeHidden();
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
      const pdf = await readFile(await download.path(), 'latin1');
      expect(pdf).toMatch(/^%PDF-[^]*%%EOF\s*$/);
      expect(pdf.match(/\/Subtype \/Image/g)).toHaveLength(PHOTOS);
    });

    await test.step('it arrives whole over a link that keeps breaking', async () => {
      badLink.set({ cutEveryBytes: IS_LONG ? 80_000 : 30_000 });
      await server.start();
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date', { timeout: 90_000 });
      expect(badLink.cuts).toBeGreaterThan(1);
      badLink.set({});

      const { counts, defects, sections, whole, signatures } = await cora.ok(
        'GET',
        `/api/tasks/${task.id}/report`,
      );
      expect(counts).toMatchObject({
        ok: 2 * ROOMS.length - 2,
        safety: 1,
        minor: 1,
        photos: PHOTOS,
        missing: 0,
      });
      const arrived = sections.flatMap(({ items }) => items).flatMap(({ photos }) => photos);
      expect(arrived.filter(({ status }) => status === 'ready')).toHaveLength(PHOTOS);
      expect(arrived.filter(({ takenAt }) => takenAt === '2026-03-14T14:30:00.000Z')).toHaveLength(
        PHOTOS - 2,
      );
      const circle = { shape: 'circle', x1: expect.closeTo(0.2, 1), y2: expect.closeTo(0.7, 1) };
      expect(defects).toMatchObject([
        {
          note: 'Damp <b>18%</b>',
          photos: [{ width: 1200, side: 'before', caption: 'By the sump', marks: [circle] }],
        },
        { note: 'A loose board', photos: [{ marks: [{ shape: 'arrow', x2: 0.54, y2: 0.5 }] }] },
      ]);
      expect(Date.parse(defects[0].photos[0].takenAt)).toBeGreaterThan(startedAt);
      expect([sections[0].items[2].answer, whole.note]).toEqual(['18.5', 'Sound, apart from the floors.']);
      expect(signatures).toMatchObject([
        { name: 'Zoë Sample', strokes: expect.stringMatching(/^[^;]+;[^;]+$/), changes: [] },
      ]);
    });

    await test.step('the agent agrees, confirms and has a receipt', async () => {
      await agent.reload();
      await expect(region(agent, 'Completion report')).toContainText('Damp <b>18%</b>');
      await confirm(agent, 'Agree');
      await expect(agent.getByText('You are agreeing to this change')).toBeHidden();
      await confirm(agent, 'Confirm Completion');
      await link(agent, 'Receipt').click();
      await expect(agent.getByRole('article', { name: 'Receipt' })).toContainText(
        /Completed.*Original price\$220\.00.*mold\+\$75\.50Total\$295\.50/,
      );
      await expect(page.getByText('This job is complete')).toBeVisible();
    });
  },
);
