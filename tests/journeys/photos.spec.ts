import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { signUp } from '../support/api-client';
import { heicPhoto, isUpright, pdf, photo, pixelBomb } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { expect, LONG, WHOLE, readyForOffline, test } from './fixtures';
import { button, field, fillTask, syncStatus, toggleFold } from '../support/steps';

const TITLE = 'Stage a bungalow';

/**
 * The type is a lie for most of them: files are judged by their bytes. A file named in `sizes` is padded to that
 * size in the page, since Playwright takes many seconds to hand over a large one.
 */
async function pick(page: Page, name: string, files: Record<string, Buffer>, sizes = {}) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.element().evaluate(
    (input: HTMLInputElement, picked) => {
      const data = new DataTransfer();
      for (const { name, base64, padding } of picked) {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        data.items.add(new File([bytes, new Uint8Array(padding)], name, { type: 'image/jpeg' }));
      }
      input.files = data.files;
      input.dispatchEvent(new Event('change'));
    },
    Object.entries(files).map(([name, file]) => ({
      name,
      base64: file.toString('base64'),
      padding: (sizes[name] ?? file.length) - file.length,
    })),
  );
}

function hand(target: Locator, how: 'paste' | 'drop', name: string, file: Buffer) {
  return target.evaluate(
    (element, { how, name, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    { how, name, bytes: [...file] },
  );
}

const photosIn = (page: Page, list: string) => page.getByRole('list', { name: list }).locator('img');
const sizeOf = (image: Locator) => image.evaluate((img) => `${img.naturalWidth}×${img.naturalHeight}`);

/** Reads the pixels that the browser draws. */
async function expectUpright(image: Locator, size: string) {
  await expect.poll(() => sizeOf(image)).toBe(size);
  const png = await image.evaluate((img) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
    canvas.getContext('2d').drawImage(img, 0, 0, 40, 40);
    return canvas.toDataURL().split(',')[1];
  });
  expect(await isUpright(Buffer.from(png, 'base64'))).toBe(true);
}

test(
  'three photos posted offline outlive the browser, and end upright on another device',
  { tag: [WHOLE.tag, LONG.tag] },
  async ({ server, open }) => {
    const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
    const phone = await open(cora, PHONE);
    await phone.page.goto('/post-task');
    await fillTask(phone.page, '300');
    await readyForOffline(phone.page);

    await server.stop();
    await pick(phone.page, 'Take Photo', {
      'IMG.JPG': await photo({ orientation: 6, width: 3000, height: 2000, gps: true }),
    });
    await pick(phone.page, 'Add Image', {
      'upside-down.jpg': await photo({ orientation: 3 }),
      'mirrored.jpg': await photo({ orientation: 7 }),
    });
    await expect(phone.page.getByText('3 / 5 images')).toBeVisible();
    await expect(photosIn(phone.page, 'Task images')).toHaveCount(3);
    await phone.page.reload();
    await expectUpright(photosIn(phone.page, 'Task images').nth(2), '480×320');
    await button(phone.page, 'Post Task').click();
    await expectUpright(phone.page.getByRole('article', { name: TITLE }).locator('img'), '480×320');
    await expect(syncStatus(phone.page)).toHaveAccessibleName('Sync status: 4 waiting, Offline');
    await phone.page.goto('/api/logout');
    await expect(phone.page.getByText('3 files not uploaded')).toBeVisible();
    await phone.close();

    await server.start();
    const { page } = await open(dev);
    await page.goto('/browse');
    await (await phone.launch()).goto('/browse');
    await page.getByRole('link', { name: TITLE }).click();
    await expect(photosIn(page, 'Task images')).toHaveCount(3);
    await expect(syncStatus(phone.page)).toHaveAccessibleName('Sync status: Up to date');

    const lightbox = page.getByRole('dialog', { name: 'Task images' });
    const shown = (n: number) => lightbox.getByRole('img', { name: `Photo ${n} of 3` });
    await button(page, 'Photo 1 of 3').click();
    await expectUpright(shown(1), '2048×1365');
    await page.keyboard.press('ArrowRight');
    await expectUpright(shown(2), '600×400');
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(300, 300);
    await page.mouse.up();
    await expectUpright(shown(3), '600×400');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Photo 1 of 3')).toBeFocused();

    await readyForOffline(page);
    await server.stop();
    await page.reload();
    await button(page, 'Photo 1 of 3').click();
    await expectUpright(shown(1), '2048×1365');
  },
);

test('files are picked, pasted and dropped into messages, tasks and the profile', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const task = await cora.postTask();
  const [{ page, context }, { page: other }] = [await open(cora), await open(dev, PHONE)];
  const [jpeg, png] = [await photo(), await photo({ format: 'png' })];
  await Promise.all([page.goto(`/messages?user=${dev.id}`), other.goto(`/messages?user=${cora.id}`)]);

  await pick(
    page,
    'Attach photos or PDFs',
    {
      'notes.jpg': Buffer.from('Not a photo'),
      'bomb.png': pixelBomb(),
      'huge.jpg': jpeg,
      'broken.jpg': jpeg.subarray(0, 20),
      'Quote.pdf': pdf(),
      'IMG.HEIC': heicPhoto(),
      'cut-off.heic': heicPhoto().subarray(0, 100),
    },
    { 'huge.jpg': 26 * 2 ** 20 },
  );
  await expect(page.getByRole('alert').getByRole('paragraph')).toHaveText([
    /notes.jpg was not added. This file is not a JPEG/,
    /bomb.png .* 16000 × 16000 pixels/,
    /huge.jpg .* limit of 25 MB/,
    /broken.jpg .* damaged/,
  ]);
  await expect(page.getByRole('img', { name: 'IMG.HEIC: No preview yet' })).toBeVisible();
  await hand(field(page, 'Message'), 'paste', 'image.png', png);
  await expect(photosIn(page, 'Attachments')).toHaveCount(1);
  await page.reload();
  await button(page, 'Send').click();

  const received = photosIn(other, 'Photos from Cora Sample');
  await expect(received).toHaveCount(2);
  await expectUpright(received.first(), '96×64');
  await expect(other.getByText('This file could not be uploaded')).toBeVisible();
  await expect(photosIn(page, 'Your photos')).toHaveCount(2);
  for (const offline of [false, true]) {
    await other.context().setOffline(offline);
    const [download] = await Promise.all([
      other.waitForEvent('download'),
      other.getByRole('button', { name: /^Download Quote.pdf/ }).click(),
    ]);
    expect([download.suggestedFilename(), await readFile(await download.path())]).toEqual([
      'Quote.pdf',
      pdf(),
    ]);
  }
  await other.context().setOffline(false);

  await page.getByRole('button', { name: 'Sync status: 1 not sent' }).click();
  const refused = page.getByRole('article', { name: 'cut-off.heic' });
  await expect(refused).toContainText('This image is damaged');
  await button(refused, 'Remove').click();
  await expect(refused).toBeHidden();

  await page.goto(`/task/${task.id}`);
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await pick(page, 'Add Image', {
    'plan.pdf': pdf(),
    ...Object.fromEntries([...'abcdef'].map((name) => [name, jpeg])),
  });
  await expect(page.getByRole('alert')).toHaveText(
    /plan.pdf .* only photos.*f was not added. The limit is 5 images/,
  );
  await button(page, 'Remove image 2').click();
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Task images updated successfully!')).toBeVisible();
  await expect.poll(async () => (await dev.ok('GET', `/api/tasks/${task.id}`)).imageUrls).toHaveLength(4);
  await button(page, 'Photo 1 of 4').click();
  const shown = (n: number) => page.getByRole('dialog').getByRole('img', { name: `Photo ${n} of 4` });
  await expectUpright(shown(1), '600×400');
  await page.keyboard.press('ArrowRight');
  await expectUpright(shown(2), '600×400');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Photo 1 of 4')).toBeFocused();

  await page.goto('/settings');
  await toggleFold(page, 'Profile picture');
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  await context.setOffline(true);
  await pick(page, 'Add Picture', { 'me.jpg': await photo({ orientation: 6 }) });
  await expectUpright(page.getByRole('banner').locator('img'), '480×320');
  await context.setOffline(false);
  await page.goto('/profile?tab=doer');
  await toggleFold(page, 'Portfolio');
  await hand(page.getByText('No photos yet.'), 'drop', 'deck.jpg', jpeg);
  await expect(page.getByText('1 / 12 images')).toBeVisible();
  await other.goto(`/profile/${cora.id}`);
  await expect(other.getByRole('main').locator('img')).toHaveCount(2);
  await button(page, 'Remove image 1').click();
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(other.getByRole('main').locator('img')).toHaveCount(1);
});
