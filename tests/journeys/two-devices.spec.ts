import type { Page } from '@playwright/test';
import { signUp } from '../support/api-client';
import { photo } from '../support/images';
import { fromMenu, givePhotos, item } from '../support/report-steps';
import { PHONE } from '../support/screen-sizes';
import { expectSound } from '../support/soundness';
import {
  bidOn,
  button,
  confirm,
  field,
  fillTask,
  link,
  region,
  review,
  submit,
  syncStatus,
  unfoldOption,
} from '../support/steps';
import { storedRows } from './fault-fixtures';
import { expect, LONG, OFFLINE, readyForOffline, test } from './fixtures';

const [TITLE, WALL, PUMP] = ['Stage a bungalow', 'North wall', 'Sump pump'];

const upToDate = (page: Page) => expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');

async function record(page: Page, name: string, note: string, photos: number) {
  const entry = item(page, name);
  await entry.getByRole('button', { name: /^Note and photos/ }).click();
  await field(entry, 'Note').fill(note);
  await givePhotos(entry, 'Add Photos', Array(photos).fill(await photo({ width: 300, height: 200 })));
  await expect(entry.locator('img')).toHaveCount(photos);
}

async function signAs(page: Page, name: string) {
  await fromMenu(page, button(page, 'More for this report'), 'Get a Signature');
  await field(page, 'Your name').fill(name);
  await button(page, 'Sign').click();
  await expect(page.getByRole('dialog')).toContainText('Sign in the box, or');
  await page.getByRole('checkbox', { name: 'Sign with my typed name instead' }).check();
  await submit(page, 'Sign');
}

test(
  'the creator confirms first, and still ends with every tick, note and photo',
  { tag: [OFFLINE.tag, LONG.tag] },
  async ({ server, open }) => {
    test.slow();
    const [cora, ivan] = await Promise.all(['Cora', 'Ivan'].map((name) => signUp(server.url, name)));
    const { page: creator } = await open(cora, { ...PHONE, serviceWorkers: 'block' });
    const { page: laptop } = await open(ivan, { serviceWorkers: 'block' });
    const { page: phone, context } = await open(ivan, PHONE);
    const report = region(creator, 'Completion report');

    await test.step('posted, bid on and hired', async () => {
      await Promise.all([creator.goto('/post-task'), laptop.goto('/browse')]);
      await fillTask(creator, '300');
      await unfoldOption(creator, 'More options', 'Checklist');
      for (const name of [WALL, PUMP]) {
        await field(creator, 'Checklist').fill(name);
        await button(creator, 'Add Item').click();
      }
      await button(creator, 'Post Task').click();
      await link(creator, TITLE).click();
      await bidOn(laptop, TITLE, '280');
      await confirm(creator, 'Accept Bid');
      await expect(region(creator, 'Agreement')).toBeVisible();
      await Promise.all([phone, laptop].map((page) => page.goto(`${creator.url()}/pack`)));
      await expect(phone.getByText('Ready offline', { exact: true })).toBeVisible();
      await readyForOffline(phone);
    });

    await test.step('the phone does the whole job with no signal', async () => {
      await context.setOffline(true);
      await button(phone, 'Start Work').click();
      for (const name of [WALL, PUMP]) await phone.getByRole('checkbox', { name }).click();
      await record(phone, WALL, 'Damp: 18%', 1);
      await signAs(phone, 'Wrong Person');
      await record(phone, PUMP, 'It runs dry', 1);
      await expect(region(phone, 'Signatures')).toContainText(/1 item changed after signing.*Sump pump/);
      await confirm(phone, 'Void Signature');
      await confirm(phone, 'Mark as Done');
    });

    await test.step('the laptop adds its own, and the creator confirms', async () => {
      await record(laptop, WALL, 'The lab found no mold', 2);
      await expect(item(report, WALL).locator('img')).toHaveCount(2);
      await expect(report).toContainText(/0 of 2 done.*The lab found no mold/);
      await button(creator, 'Already Finished?').click();
      await button(creator.getByRole('alertdialog'), 'Confirm Completion').click();
      await expect(laptop.getByText('This job is complete')).toBeVisible();
    });

    await test.step('all of it reaches the report', async () => {
      await context.setOffline(false);
      await expect(report).toContainText('2 of 2 done');
      await expect(item(report, WALL)).toContainText(/The lab found no mold.*received later.*Damp: 18%/);
      await expect(item(report, PUMP)).toContainText('It runs dry');
      await expect(item(report, WALL).locator('img')).toHaveCount(3);
      await expect(item(report, PUMP).locator('img')).toHaveCount(1);
      await expect(region(creator, 'History')).toContainText(
        'Ivan Sample added to the report after the job ended',
      );
      await upToDate(phone);
      await expectSound(creator, 'a report with late entries');

      await item(phone, PUMP)
        .getByRole('button', { name: /^Note and photos/ })
        .click();
      await field(item(phone, PUMP), 'Note').fill('A new float is $20');
      // Once the job has ended, half a note must not send itself.
      await phone.reload();
      await button(item(phone, PUMP), 'Add to Report').click();
      await expect(report).toContainText(/signature of Wrong Person.*was voided/);
      await expect(item(report, PUMP)).toContainText(/It runs dry.*A new float is \$20/);
    });

    await test.step('both review', async () => {
      await review(creator, '5 stars', 'Thorough.');
      await link(phone, 'Task Details').click();
      await review(phone, '4 stars', 'Quick to confirm.');
      await expect(region(creator, 'Reviews')).toContainText('Quick to confirm.');
    });
  },
);

test('a draft in two tabs is posted once', async ({ server, open }) => {
  const cora = await signUp(server.url, 'Cora');
  const { page, context } = await open(cora, PHONE);
  await page.goto('/post-task');
  await fillTask(page, '300');
  await expect(page.getByText('Autosaved on this device.')).toBeVisible();
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expect(field(tab, 'Budget')).toHaveValue('300');
  await button(tab, 'Post Task').click();
  await expect(page.getByText('This draft has been posted')).toBeVisible();
  // While the first post is still in the outbox, the same one again counts as a double tap, and leaves the form.
  await expect.poll(() => tab.evaluate(storedRows, 'outbox')).toEqual([]);
  await button(page, 'Post Task').click();
  await tab.close();
  await link(page, 'View the Task').click();
  await upToDate(page);
  expect(await cora.ok('GET', '/api/my-tasks')).toHaveLength(1);
});
