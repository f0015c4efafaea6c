import type { Locator } from '@playwright/test';
import { SHORT_LIST } from '../../web/ui/short-list';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, confirm, field, link, region } from '../support/steps';
import { expect, LONG, test } from './fixtures';

const COUNT = SHORT_LIST + 1;

const focusedPlace = () => Number(document.activeElement.closest('[aria-posinset]')?.ariaPosInSet);
const topOf = async (row: Locator) => (await row.boundingBox()).y;

test(
  'many bids and questions are drawn as they come into view, and all can be reached',
  LONG,
  async ({ server, open }) => {
    const cora = await signUp(server.url, 'Cora');
    const task = await cora.postTask();
    async function join(n: number) {
      const doer = await signUp(server.url, `Doer${n}`);
      await doer.ok('POST', `/api/tasks/${task.id}/questions`, { content: `Question ${n}?` });
      return doer.placeBid(task.id, { message: 'I can come. '.repeat(1 + (n % 3) * 6) });
    }
    const first = await join(1);
    for (let n = 2; n < COUNT; n++) await join(n);
    const { page } = await open(cora, PHONE);
    await page.goto(`/task/${task.id}`);
    const bids = page.locator('article[aria-label^="Bid from"]');
    const bid = (n: number) => page.locator(`article[aria-label="Bid from Doer${n} Sample"]`);
    const questions = region(page, 'Questions').locator('li[aria-posinset]');
    for (const rows of [bids, questions]) await expect(rows).toHaveCount(SHORT_LIST);

    await test.step('a dialog outlasts the list growing long, scrolling and a bid that ends', async () => {
      await button(bid(15), 'Counter').click();
      const note = page.getByRole('dialog').getByRole('textbox').last();
      await note.fill('Half a thought');
      const before = await topOf(bid(15));
      await join(COUNT);
      await expect.poll(() => bids.count()).toBeLessThan(20);
      expect(await topOf(bid(15))).toBeCloseTo(before, -1);
      await page.evaluate(() => scrollTo(0, 0));
      await cora.ok('POST', `/api/bids/${first.id}/decline`, {});
      await join(COUNT + 1);
      await expect(bid(COUNT + 1)).toHaveAttribute('aria-posinset', String(COUNT + 1));
      await expect(bid(20)).toHaveCount(0);
      await expect(note).toHaveValue('Half a thought');
      await page.keyboard.press('Escape');
      await expect(button(bid(15), 'Counter')).toBeFocused();
      await expect(bid(COUNT + 1)).toHaveAttribute('aria-posinset', String(COUNT));
    });

    await test.step('Back from a bid returns to it', async () => {
      await bid(15).scrollIntoViewIfNeeded();
      await link(bid(17), 'View Bid').click({ trial: true });
      const before = await topOf(bid(17));
      await link(bid(17), 'View Bid').click();
      await expect(bid(15)).toHaveCount(0);
      await page.goBack();
      await expect.poll(() => topOf(bid(17))).toBeCloseTo(before, -1);
    });

    await test.step('Tab passes through every question', async () => {
      expect(await questions.count()).toBeLessThan(10);
      await questions.first().getByRole('link').focus();
      for (let place = 1; place <= COUNT + 1; place++) {
        expect(await page.evaluate(focusedPlace)).toBe(place);
        await questions.and(page.locator(':focus-within')).locator('button').last().focus();
        await page.keyboard.press('Tab');
      }
      await button(questions.last(), 'Answer').click();
      await field(page, 'Answer').fill('Half an answer');
      await page.evaluate(() => scrollTo(0, 0));
      await expect(questions.filter({ hasText: 'Question 20?' })).toHaveCount(0);
      await expect(field(page, 'Answer')).toHaveValue('Half an answer');
      await page.keyboard.press('Escape');
    });

    await test.step('the comparison is drawn in part too, and a printed page has everything', async () => {
      await button(page, 'Compare Bids').click();
      const compared = page.locator('tbody[aria-label]');
      await expect(compared.last().locator('tr').last()).toHaveAttribute('aria-rowindex', `${1 + 3 * COUNT}`);
      expect(await compared.count()).toBeLessThan(20);
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
      expect([await compared.count(), await questions.count()]).toEqual([COUNT, COUNT + 1]);
      await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    });

    await test.step('accepting a bid far down the list leads to the next step', async () => {
      await button(page, 'Show in Full').click();
      await confirm(page, 'Accept Bid', bid(COUNT + 1));
      const next = page.getByRole('region', { name: 'Next step' });
      await expect(next).toContainText(`Waiting for Doer${COUNT + 1} to start`);
      await expect(next).toBeFocused();
      await expect(next).toBeInViewport();
    });
  },
);
