import { DAY, HOUR } from '../../shared/values/time/time';
import { photo } from '../support/images';
import { expectUpToDate, signalReturns, storedRows, test } from './fault-fixtures';
import { expect } from './fixtures';
import { button, field, said, write } from '../support/steps';

/** Safari's faults: no Blob can be stored, and `window.cuts` says how many writes lose their connection. */
function asSafari() {
  const holdsBlob = (value) =>
    value instanceof Blob || (value instanceof Object && Object.values(value).some(holdsBlob));
  for (const method of ['add', 'put']) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (this: IDBObjectStore, ...args) {
      if (holdsBlob(args[0])) throw new DOMException('Error preparing Blob/File data', 'UnknownError');
      const request = real.apply(this, args);
      if (this.name === 'outbox' && window.cuts > 0) {
        window.cuts--;
        const { transaction } = this;
        request.addEventListener('success', () => {
          transaction.abort();
          transaction.db.close();
          transaction.db.dispatchEvent(new Event('close'));
        });
      }
      return request;
    };
  }
}

/** Chromium remembers how much room there was, until a write wants more than that. */
function writeUntilFull() {
  return new Promise((resolve) => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('bytes', { autoIncrement: true });
    opening.onsuccess = function fill() {
      const transaction = opening.result.transaction('bytes', 'readwrite');
      transaction.objectStore('bytes').add(new Uint8Array(2 ** 22));
      transaction.oncomplete = fill;
      transaction.onabort = () => resolve(transaction.error.name);
    };
  });
}

test('storage that closes, fills up or is wiped, and a wrong clock', async ({ server, open, chat }) => {
  const { page, context } = await open(chat.dev);
  const devtools = await context.newCDPSession(page);
  const origin = server.url;
  const limit = (quotaSize?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  const stored = (table: string) => page.evaluate(storedRows, table);
  const notSaved = page.getByText('This device could not save it');
  await limit(2 ** 23);
  await page.addInitScript(asSafari);
  await page.goto(chat.path);
  await expect(said(page, 'The gate code is 4417.')).toBeVisible();

  await test.step('a photo queues where no Blob can be stored', async () => {
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Attach photos or PDFs').click();
    await (await choosing).setFiles({ name: 'wall.jpg', mimeType: 'image/jpeg', buffer: await photo() });
    await expect(page.getByRole('list', { name: 'Attachments' }).locator('img')).toBeVisible();
    await write(page, 'The north wall');
    await expect.poll(() => stored('uploads')).toMatchObject([{ state: 'uploaded' }]);
  });

  await test.step('IndexedDB closes mid-write: once, and then every time', async () => {
    await expectUpToDate(page);
    await page.evaluate(() => (window.cuts = 1));
    await write(page, 'Cut once');
    await chat.expectOnce('Cut once');
    expect(await page.evaluate(() => window.cuts)).toBe(0);

    await page.evaluate(() => (window.cuts = Infinity));
    await write(page, 'Cut every time');
    await expect(notSaved).toBeVisible();
    await expect(field(page, 'Message')).toHaveValue('Cut every time');
    await expect(said(page, 'Cut every time')).toBeHidden();
    await page.evaluate(() => (window.cuts = 0));
    await button(page, 'Send').click();
    await chat.expectOnce('Cut every time');
    await expectUpToDate(page);
  });

  await test.step('a full device rolls back row, outbox and cursor, and the form keeps its text', async () => {
    await limit(1);
    expect(await page.evaluate(writeUntilFull)).toBe('QuotaExceededError');
    const tables = () => Promise.all(['messages', 'outbox', 'cursors'].map(stored));
    const before = await tables();
    const pull = page.waitForResponse('**/api/sync/pull');
    await chat.tell('Sent to a full device');
    await pull;
    await write(page, 'No room');
    await expect(notSaved).toBeVisible();
    await expect(field(page, 'Message')).toHaveValue('No room');
    expect(await tables()).toEqual(before);

    await limit();
    await button(page, 'Send').click();
    await signalReturns(page);
    await chat.expectOnce('No room');
    await expect(said(page, 'Sent to a full device')).toBeVisible();
    await expectUpToDate(page);
  });

  await test.step('storage is wiped under the open page, and the cookie stays', async () => {
    const reloaded = page.waitForEvent('load');
    // Each of these runs every live query again, so that the wipe meets reads and new connections.
    await page.evaluate(() => {
      for (let n = 0; n < 8; n++) setTimeout(() => document.dispatchEvent(new Event('resume')), 25 * n);
    });
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    await chat.tell('After the wipe');
    await reloaded;
    for (const text of ['The gate code is 4417.', 'After the wipe'])
      await expect(said(page, text)).toBeVisible();
    await write(page, 'From the new replica');
    await chat.expectOnce('From the new replica');
  });

  const task = await chat.cora.postTask({ dueDate: 'ASAP' });
  for (const days of [1, -1]) {
    await test.step(`the clock is off by ${days} day`, async () => {
      await page.clock.setSystemTime(Date.now() + days * DAY);
      await page.goto(chat.path);
      await expectUpToDate(page);
      const push = page.waitForRequest((request) => request.postData()?.includes(`Off by ${days}`));
      await write(page, `Off by ${days}`);
      const { entries } = (await push).postDataJSON();
      expect(Math.abs(entries.at(-1).time - Date.now())).toBeLessThan(HOUR);
      await chat.expectOnce(`Off by ${days}`);
      await chat.tell(`Answer to ${days}`);
      await expect(page.getByRole('log')).toContainText(new RegExp(`Off by ${days}.*Answer to ${days}`, 's'));
      await page
        .getByRole('link', { name: /^Browse/ })
        .first()
        .click();
      for (const label of ['Just now', 'ASAP, by'])
        await expect(page.getByRole('article', { name: task.title })).toContainText(label);
    });
  }
});
