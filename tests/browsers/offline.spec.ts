import { writeFile } from 'node:fs/promises';
import { filePath } from '../../shared/domain/files/file';
import { expect, test } from '../journeys/fixtures';
import { PASSWORD, signUp } from '../support/api-client';
import { isUpright, photo } from '../support/images';
import type { ServerProcess } from '../support/server-process';
import { BROWSERS, withBrowser } from './launch';
import type { Session } from './webdriver';

/** Runs in the page. WebDriver cannot answer a file picker. */
function dropPhoto(base64: string) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], 'IMG.JPG'));
  const drop = new Event('drop', { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(drop, { dataTransfer }));
}

async function journey(browser: Session, server: ServerProcess) {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const task = await cora.postTask();
  const expectText = (text: string) => expect.poll(() => browser.text()).toContain(text);
  const expectStatus = (status: string) =>
    expect.poll(() => browser.has(new RegExp(`^Sync status: ${status}$`)), status).toBe(true);
  const expectPhotoIn = (list: string) =>
    expect
      .poll(() =>
        browser.run((name) => document.querySelector(`[aria-label="${name}"] img`)?.naturalWidth ?? 0, list),
      )
      .toBeGreaterThan(0);

  await test.step('sign in, and cache the app', async () => {
    await browser.goto(`${server.url}/login`);
    await browser.type(/^Email$/, dev.email);
    await browser.type(/^Password$/, `${PASSWORD}\uE007`);
    await expectStatus('Up to date');
    await expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  });

  await test.step('with the server stopped, load from the cache, bid, and send a photo', async () => {
    await server.stop();
    await browser.goto(`${server.url}/browse`);
    await browser.click(/^Place Bid$/);
    await browser.type(/^Bid amount/, '150');
    await browser.choose(/^Estimated time/, 'Same day');
    await browser.click(/^Submit Bid$/);
    await expectStatus('1 waiting, Offline');

    await browser.goto(`${server.url}/messages?user=${cora.id}`);
    await browser.type(/^Message$/, 'Writing from the basement');
    await browser.run(dropPhoto, (await photo({ orientation: 6 })).toString('base64'));
    await expectPhotoIn('Attachments');
    await browser.click(/^Send$/);
    await expectStatus('3 waiting, Offline');
    await browser.reload();
    await expectText('Writing from the basement');
    await expectPhotoIn('Your photos');
    await expectStatus('3 waiting, Offline');
  });

  await test.step('with the server back, both sides agree', async () => {
    await server.start();
    await expectStatus('Up to date');
    const { bids } = await cora.ok('GET', `/api/tasks/${task.id}`);
    expect(bids).toMatchObject([{ amount: '150.00' }]);
    const [{ conversationId }] = await cora.ok('GET', `/api/conversations/${cora.id}`);
    const messages = await cora.ok('GET', `/api/messages/${conversationId}`);
    expect(messages).toMatchObject([{ content: 'Writing from the basement' }]);
    const file = await cora.fetch(filePath(messages[0].attachments[0].id));
    expect(await isUpright(Buffer.from(await file.arrayBuffer()))).toBe(true);

    await cora.ok('POST', '/api/messages', { receiverId: dev.id, content: 'Listo, Zoë' });
    await expectText('Listo, Zoë');
    await cora.ok('POST', `/api/bids/${bids[0].id}/accept`);
    await browser.goto(`${server.url}/task/${task.id}`);
    await expectText('Agreement');
  });
}

for (const name of Object.keys(BROWSERS)) {
  test(`the offline journey in ${name}`, ({ server }, info) =>
    withBrowser(name, async (browser) => {
      console.log(`${name} ${browser.version}`);
      await journey(browser, server).finally(async () =>
        writeFile(info.outputPath('last.png'), await browser.screenshot()),
      );
    }));
}
