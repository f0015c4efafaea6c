import { upload } from '../rest/uploads';
import { signUpAdmin } from '../support/admin';
import { signUp } from '../support/api-client';
import { photo } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { button, choice, confirm, field, link, moreActions, review } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

const TITLE = 'Inspect a basement';
const YEAR = new Date().getFullYear() + 1;

test('a job is scheduled, changed, paid, disputed and settled by an admin', async ({ server, open }) => {
  const [cora, dan, ada] = await Promise.all([
    signUp(server.url, 'Cora'),
    signUp(server.url, 'Dan'),
    signUpAdmin(server),
  ]);
  const { id } = await cora.postTask({ streetAddress: '12 Oak St', checklist: ['North wall'] });
  await cora.ok('POST', `/api/bids/${(await dan.placeBid(id)).id}/accept`);
  const afterURLs = [(await upload(dan, await photo())).path];
  await dan.ok('POST', `/api/tasks/${id}/proof`, { item: 1, done: true, afterURLs });
  const { page: doer, context } = await open(dan, { ...PHONE, timezoneId: 'America/Chicago' });
  const { page: creator, context: creatorsPhone } = await open(cora, {
    ...PHONE,
    timezoneId: 'America/New_York',
  });
  const dialog = doer.getByRole('dialog');
  const group = (page, name) => page.getByRole('group', { name, exact: true });
  await Promise.all([doer.goto(`/task/${id}`), creator.goto(`/task/${id}`)]);

  await test.step('a time and a change, proposed without signal', async () => {
    await button(doer, 'Propose a Time').click();
    await context.setOffline(true);
    await button(dialog, 'Propose Time').click();
    await expect(dialog).toContainText('The start is required.');
    await dialog.getByLabel('Starts').fill(`${YEAR}-07-15T09:00`);
    await choice(dialog, 'Length').selectOption('1.5 hours');
    await button(dialog, 'Propose Time').click();
    await expect(group(doer, 'Proposed time')).toContainText('Waiting to send');
    await button(doer, 'Change Price').click();
    await field(dialog, 'New amount').fill('$216.50');
    await field(dialog, 'What changes').fill('The attic too');
    await button(dialog, 'Propose Change').click();
    await expect(group(doer, 'Proposed change')).toContainText('Waiting to send');
    await context.setOffline(false);

    await expect(group(creator, 'Proposed change')).toContainText('$216.50');
    await expectSound(creator, 'Proposals');
    await expect(link(creator, 'Today, 2 waiting for you')).toBeVisible();
    await button(creator, 'Already Finished?').click();
    await expect(creator.getByRole('alertdialog')).toContainText('it lapses, and the total is $150.00');
    await creator.keyboard.press('Escape');
    await button(creator, 'Agree to Time').click();
    await expect(group(creator, 'Appointment')).toContainText(/10:00\sAM – 11:30\sAM/);
    await confirm(creator, 'Agree');
    await expect(doer.getByRole('region', { name: 'Agreement' })).toContainText('The attic too');
    await doer.goto(`/task/${id}/pack`);
    await expect(doer.getByRole('region', { name: 'Terms' })).toContainText(
      /The attic too.*\$150\.00.*\$216\.50/,
    );
    await doer.goto(`/task/${id}`);
  });

  await test.step('a payment is requested, recorded, contested, corrected and recorded by both', async () => {
    const [paying, paid] = [creator, doer].map((page) => page.getByRole('region', { name: 'Payment' }));
    const [owing, owed] = [creator, doer].map((page) => page.getByRole('region', { name: 'At a glance' }));
    await paid.getByText('Nothing paid yet').click();
    await button(paid, 'Request Payment').click();
    await button(doer.getByRole('alertdialog'), 'Request Payment').click();
    await expect(paying).toContainText('asked for $216.50');

    await button(paying, 'Record Payment').click();
    await creator.getByRole('radio', { name: 'Zelle' }).check();
    await button(creator.getByRole('dialog'), 'Record Payment').click();
    await expect(paid).toContainText(/Payment \(Zelle\)Recorded by Cora/);
    await expect(owed).toContainText('$216.50 paid in full');

    await button(paid, 'Options for $216.50').click();
    await doer.getByRole('menuitem', { name: 'Contest' }).click();
    await doer.getByRole('dialog').getByLabel('Reason').fill('Only $200 arrived.');
    await button(doer.getByRole('dialog'), 'Contest').click();
    await expect(paying).toContainText('Only $200 arrived');
    await expect(owing).toContainText('$216.50 still unpaid');

    await button(paying, 'Options for $216.50').click();
    await creator.getByRole('menuitem', { name: 'Correct' }).click();
    await creator.getByRole('dialog').getByLabel('Amount').fill('200');
    await button(creator.getByRole('dialog'), 'Save Correction').click();
    await expect(owed).toContainText('$16.50 of $216.50 still unpaid');

    await button(paid, 'Record Payment').click();
    await doer.getByRole('dialog').getByLabel('Amount').fill('200');
    await expect(doer.getByRole('radio', { name: 'The same one' })).toBeChecked();
    await button(doer.getByRole('dialog'), 'Record Payment').click();
    await expect(paying).toContainText(/Both agree.*Also recorded by \w+.*Counted once/);
    await expect(owing).toContainText('$16.50 of $216.50 still unpaid');

    await button(paid, 'Count as Two Payments').click();
    await expect(paying).toContainText(/Recorded by you.*\$200.*Recorded by Dan.*\$200/);
    await button(paid, 'Options for $200').nth(1).click();
    await doer.getByRole('menuitem', { name: 'Take Back' }).click();
    await button(doer.getByRole('alertdialog'), 'Take Back').click();
    await expect(owing).toContainText('$16.50 of $216.50 still unpaid');
  });

  await test.step('Today and the job’s files, made on the device', async () => {
    await doer
      .getByRole('link', { name: /My (Tasks & )?Bids/ })
      .first()
      .click();
    await doer.getByRole('tab', { name: 'Accepted 1' }).click();
    await expect(doer.getByRole('listitem', { name: TITLE })).toContainText('Price now $216.50');
    await link(doer, 'Today').click();
    await expect(doer.getByRole('region', { name: /Jul 15/ })).toContainText(/9:00\sAM.*12 Oak St/);
    await context.setOffline(true);
    expect(await context.download(button(doer, 'My Jobs as CSV'))).toContain(
      '150.00,216.50,0.00,216.50,6.50',
    );
    await link(doer, TITLE).click();
    await link(doer, 'Task Details').click();
    await button(doer, 'Appointment options').click();
    expect(await context.download(doer.getByRole('menuitem', { name: 'Add to Calendar (.ics)' }))).toContain(
      `DTSTART:${YEAR}0715T140000Z\r\nDTEND:${YEAR}0715T153000Z`,
    );
    await context.setOffline(false);
  });

  await test.step('the appointment is cancelled', async () => {
    await button(doer, 'Appointment options').click();
    await doer.getByRole('menuitem', { name: 'Cancel Appointment' }).click();
    await button(doer.getByRole('alertdialog'), 'Cancel Appointment').click();
    await expect(button(creator, 'Propose a Time')).toBeVisible();
  });

  await test.step('a dispute, through the admin', async () => {
    await moreActions(doer, 'Open a Dispute');
    await field(dialog, 'What went wrong').fill('Nobody confirms <b>it</b>');
    await button(dialog, 'Open Dispute').click();
    await expect(creator.getByRole('region', { name: 'Next step' })).toContainText(
      /Waiting for an admin.*Nobody confirms <b>it<\/b>/,
    );
    await expect(button(creator, 'Confirm Completion')).toBeHidden();

    const { page: admin } = await open(ada, PHONE);
    await admin.goto('/admin?tab=disputes');
    await expect(admin.getByRole('tab', { name: 'Disputes' })).toContainText('1');
    for (const part of ['Agreement', 'Change orders', 'Completion report', 'History'])
      await admin.getByText(part, { exact: true }).click();
    await expect(admin.getByRole('img', { name: 'After photo 1' })).toBeVisible();
    await expectSound(admin, 'Disputes');
    await button(admin, 'End Dispute').click();
    await admin.getByRole('radio', { name: 'Completed' }).check();
    await field(admin, 'Note').fill('The photos show the work.');
    await button(admin.getByRole('dialog'), 'End Dispute').click();
    await expect(admin.getByRole('heading', { name: 'No open disputes' })).toBeVisible();
    for (const page of [doer, creator]) {
      await expect(page.getByRole('heading', { name: 'This job is complete' })).toBeVisible();
      await expect(page.getByText('The photos show the work.').first()).toBeVisible();
    }
  });

  await test.step('the receipt', async () => {
    await creatorsPhone.setOffline(true);
    await review(creator, '5 stars', 'Thorough.');

    await link(creator, 'Receipt').click();
    const receipt = creator.getByRole('article', { name: 'Receipt' });
    await expect(receipt).toContainText(
      /\$150\.00.*\+\$66\.50.*Total\$216\.50.*Recorded by Cora Sample.*To pay\$16\.50/,
    );
    await expect(receipt).not.toContainText('fee');
    await expectSound(creator, 'Receipt');
    await creatorsPhone.setOffline(false);
    await expect(creator.getByText('Review submitted')).toBeVisible();
    const printed = await creator.drawn();
    expect(await button(printed, 'Dismiss').isVisible()).toBe(true);
    await printed.emulateMedia({ media: 'print' });
    expect(await printed.getByRole('article', { name: 'Receipt' }).isVisible()).toBe(true);
    expect(await printed.getByRole('link').or(printed.getByRole('button')).count()).toBe(0);
  });
});

test('a doer is warned of an overlap before proposing it, and Today marks both jobs', async ({
  server,
  open,
}) => {
  const [cora, dan] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  const [first, second] = [await cora.postTask({ title: 'Morning visit' }), await cora.postTask()];
  for (const { id } of [first, second])
    await cora.ok('POST', `/api/bids/${(await dan.placeBid(id)).id}/accept`);
  await dan.ok('POST', `/api/tasks/${first.id}/appointment`, { startsAt: `${YEAR}-07-15T09:00:00Z` });
  await cora.ok('POST', `/api/tasks/${first.id}/appointment/accept`, {});
  const { page } = await open(dan, { ...PHONE, timezoneId: 'UTC' });
  await page.goto(`/task/${second.id}`);
  await button(page, 'Propose a Time').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Starts').fill(`${YEAR}-07-15T07:30`);
  await expect(dialog).not.toContainText('It overlaps');
  await choice(dialog, 'Length').selectOption('2 hours');
  await expect(dialog).toContainText('It overlaps Morning visit');
  await expectSound(page, 'Overlap');
  await button(dialog, 'Propose Time').click();
  await expect(page.getByText('Time proposed')).toBeVisible();

  await cora.ok('POST', `/api/tasks/${second.id}/appointment/accept`, {});
  await page.goto('/agenda');
  await expect(page.getByText('Overlaps another job')).toHaveCount(2);
});
