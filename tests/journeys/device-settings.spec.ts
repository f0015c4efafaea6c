import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { expect, test } from './fixtures';

/** Runs in the page. The words of the bars, tabs and title that are split over two lines or reach off the screen. */
function brokenWords() {
  return [...document.querySelectorAll('header, nav, h1')].flatMap((part) => {
    const broken = [];
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement.closest('.sr-only, .max-sm\\:sr-only')) continue;
      for (const { 0: word, index } of text.textContent.matchAll(/\w+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const boxes = [...range.getClientRects()];
        if (boxes.length > 1 || boxes[0]?.right > innerWidth) broken.push(word);
      }
    }
    return broken;
  });
}

test('the app follows a phone’s time zone and text size', async ({ open, server }) => {
  const user = await signUp(server.url, 'Dana', { timeZone: 'America/Chicago' });
  const { page, context } = await open(user, { ...PHONE, isMobile: false, timezoneId: 'Pacific/Honolulu' });
  const devtools = await context.newCDPSession(page);
  for (const [standard, path] of [
    [24, '/browse-creators'],
    [32, '/browse-creators'],
    [32, '/notifications'],
  ] as const) {
    await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Menu' })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(brokenWords)).toEqual([]);
  }
  await expect.poll(async () => (await user.ok('GET', '/api/auth/user')).timeZone).toBe('Pacific/Honolulu');
});
