import { upload } from '../rest/uploads';
import { signUpAdmin } from '../support/admin';
import { PASSWORD, signUp } from '../support/api-client';
import { pdf, photo } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { button, choice, chooseCategory, field, link } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

const LONG = 'Pneumonoultramicroscopicsilicovolcanoconiosis'.padEnd(60, 'w');

/** A completed job, and a reported task with a photo. */
async function fillMarketplace(server, admin) {
  const member = await signUp(server.url, LONG);
  const job = await admin.postTask({ title: '=SUM(A1)' });
  await admin.ok('POST', `/api/bids/${(await member.placeBid(job.id)).id}/accept`);
  await admin.ok('POST', `/api/tasks/${job.id}/complete`);
  const { uploadURL } = await member.ok('POST', '/api/objects/upload');
  await fetch(uploadURL, { method: 'PUT', body: await photo() });
  const { id } = await member.postTask({ title: LONG, imageURLs: [uploadURL] });
  await admin.ok('POST', '/api/reports', { kind: 'task', targetId: id, reason: 'spam', details: LONG });
}

test('an admin invites a doer, verifies them, and runs the marketplace from a phone', async ({
  server,
  open,
}) => {
  const admin = await signUpAdmin(server);
  await fillMarketplace(server, admin);
  const { page, context } = await open(admin, PHONE);
  const { page: doer, context: doerDevice } = await open(null, PHONE);
  const dialog = page.getByRole('dialog');
  async function tab(...names: string[]) {
    for (const name of names) await page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
  }

  await test.step('invitation', async () => {
    await page.goto('/browse');
    await expect(page.getByRole('heading', { name: 'Browse Tasks' })).toBeVisible();
    await button(page, 'Menu').click();
    await link(page, 'Admin Dashboard').click();
    await tab('Users', 'Add Task Doer');
    await field(page, 'First name').fill('Zoë');
    await field(page, 'Last name').fill('Sample');
    await field(page, 'Email').fill(admin.email);
    await chooseCategory(page, 'Home Inspection');
    await field(page, 'Hourly rate').fill('85');
    await button(page, 'Create Task Doer').click();
    await expect(page.getByRole('alert').filter({ hasText: 'already exists' })).toBeVisible();
    await expectSound(page, 'Add Task Doer');

    await context.setOffline(true);
    await expect(page.getByRole('heading', { name: 'needs a connection' })).toBeVisible();
    await context.setOffline(false);
    await field(page, 'Email').fill(' Zoe@Example.com ');
    await button(page, 'Create Task Doer').click();

    await doer.goto(await field(page, 'Invitation link').inputValue());
    await field(doer, 'Password').fill(PASSWORD);
    await field(doer, 'Confirm password').fill(PASSWORD);
    await button(doer, 'Accept Invitation').click();
    await button(doer, 'Get Started').click();
    await expect(doer.getByRole('heading', { name: 'Browse Tasks' })).toBeVisible();
    await button(doer, 'Menu').click();
    await expect(link(doer, 'Profile & Settings')).toBeVisible();
    await expect(link(doer, 'Admin Dashboard')).toHaveCount(0);
    await doer.goto('/admin');
    await expect(doer.getByRole('heading', { name: 'Access Denied' })).toBeVisible();
  });

  await test.step('verification', async () => {
    const zoe = doerDevice.client;
    const documents = [
      (await upload(zoe, await photo())).path,
      (await upload(zoe, pdf(), 'report.pdf')).path,
    ];
    await zoe.ok('PUT', '/api/users/verification', { provider: 'checkr', documents });
    await tab('Queues', 'Verifications');
    await expect(page.getByRole('img', { name: 'Document 1' })).toBeVisible();
    await expect(page.getByRole('tab', { name: 'Verifications 1' })).toBeVisible();
    await expectSound(page, 'Verifications');
    await button(page, 'Approve').click();
    await field(dialog, 'Background check score (optional)').fill('92');
    await button(dialog, 'Approve Verification').click();
    await expect(page.getByText('Nobody is waiting')).toBeVisible();

    await doer.goto('/browse-doers');
    await expect(doer.getByRole('article', { name: 'Zoë Sample' })).toContainText('Verified · Score 92');
  });

  await test.step('reports', async () => {
    await tab('Reports');
    await expect(page.getByRole('img', { name: 'Photo 1' })).toBeVisible();
    await expectSound(page, 'Reports');
    await button(page, 'Take Down').click();
    await button(dialog, 'Take Down').click();
    await expect(page.getByText('No open reports')).toBeVisible();
  });

  await test.step('bulk suspension', async () => {
    await tab('Users');
    await page.getByRole('checkbox', { name: 'Select page' }).check();
    await expectSound(page, 'All Users');
    await page.getByRole('searchbox').fill('zoe');
    await expect(page.getByRole('rowheader')).toHaveText(['Zoë Sample']);
    await button(page, 'Act on 3 selected').click();
    await page.getByRole('menuitem', { name: 'Suspend' }).click();
    await field(dialog, 'Reason').fill(LONG);
    await button(dialog, 'Suspend').click();
    await expect(dialog.getByRole('listitem')).toHaveText([/Done/, /Done/, /cannot suspend yourself/]);
    await expectSound(page, 'Bulk results');
    await button(dialog, 'Close').click();
    await expect(page.getByRole('rowheader')).toContainText(['Suspended']);
  });

  await test.step('records', async () => {
    await tab('Overview');
    await expect(link(page, 'Start: How fees are paid')).toHaveAttribute('href', '/admin?tab=fees');
    await button(page, 'Finish Setup').click();
    await expect(page.getByText('Nothing waits for you')).toBeVisible();
    await page.getByText('Show as a table').click();
    await expect(page.getByRole('region', { name: 'Tasks posted' })).toContainText('Highest: 2');
    await expectSound(page, 'Overview');

    await tab('Fees');
    await button(page, 'Record Payment').click();
    await field(dialog, 'Amount').fill('1.50');
    await dialog.getByLabel('Your password', { exact: true }).fill(PASSWORD);
    await button(dialog, 'Record Payment').click();
    await expect(page.getByRole('list', { name: 'Who Owes Fees' })).toContainText('$3.00');
    await expect(dialog).toBeHidden();
    await expectSound(page, 'Arrears');
    await choice(page, 'Show').selectOption('Fee Statement');
    await choice(page, 'Period').selectOption('Last 7 days');
    await choice(page, 'Period').selectOption('Choose dates');
    await page.getByText('1 job', { exact: true }).click();
    await expectSound(page, 'Fees');
    expect(await context.download(button(page, 'Download CSV'))).toMatch(/,'=SUM\(A1\),.+,150\.00,3,4\.50/);

    await tab('Settings', 'Audit Log');
    await expect(page.getByRole('list', { name: 'Audit log' }).getByRole('listitem')).toContainText([
      `Recorded a payment of fees by ${LONG}`,
      'Changed the settings',
      'Suspended',
      'Suspended',
      `Took down the task by ${LONG}`,
      'Verified Zoë Sample',
      'Added the Task Doer Zoë Sample',
    ]);
    await expectSound(page, 'Audit Log');
  });

  await test.step('paging, and a new link', async () => {
    for (let n = 0; n < 26; n++)
      await admin.ok('POST', '/api/admin/doers', {
        email: `${n}@example.com`,
        firstName: `No. ${n}`,
        lastName: 'Sample',
      });
    await tab('Users');
    await button(page, 'Next').click();
    await expect(page.getByRole('rowheader')).toHaveCount(4);
    await button(page, 'Actions for No. 0 Sample').click();
    await page.getByRole('menuitem', { name: 'New Invitation Link' }).click();
    await button(dialog, 'Make New Link').click();
    await expect(field(dialog, 'Invitation link')).toHaveValue(/\/invitation\?token=/);
  });
});
