import { upload } from '../rest/uploads';
import { signUpAdmin } from '../support/admin';
import { signUp } from '../support/api-client';
import { pdf, photo } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { button, choice, toggleFold } from '../support/steps';
import { expect, LONG, test } from './fixtures';

test(
  'an admin sees the documents that a doer picked, and the photos of a disputed job',
  LONG,
  async ({ server, open }) => {
    const [ada, cora, dan] = await Promise.all([
      signUpAdmin(server),
      signUp(server.url, 'Cora'),
      signUp(server.url, 'Dan'),
    ]);
    const { id } = await cora.postTask({ checklist: ['North wall'] });
    await cora.ok('POST', `/api/bids/${(await dan.placeBid(id)).id}/accept`);
    const afterURLs = [(await upload(dan, await photo())).path];
    await dan.ok('POST', `/api/tasks/${id}/proof`, { item: 1, done: true, afterURLs });
    await dan.ok('POST', `/api/tasks/${id}/dispute`, { reason: 'Nobody confirms it' });

    const { page: doer } = await open(dan, PHONE);
    await doer.goto('/profile?tab=doer');
    await toggleFold(doer, 'Background check');
    const chooser = doer.waitForEvent('filechooser');
    await button(doer, 'Add Documents').click();
    const files = [
      { name: 'license.jpg', mimeType: 'image/jpeg', buffer: await photo() },
      { name: 'report.pdf', mimeType: 'application/pdf', buffer: pdf() },
    ];
    await (await chooser).setFiles(files);
    await expect(button(doer, 'Remove report.pdf')).toBeVisible();
    await choice(doer, 'How was your background checked?').selectOption('Checkr');
    await button(doer, 'Submit for Verification').click();
    await expect(doer.getByText('Under review')).toBeVisible();

    const { page } = await open(ada, PHONE);
    await expect.poll(() => dan.ok('GET', '/api/auth/user')).toMatchObject({ verificationStatus: 'pending' });
    await page.goto('/admin?tab=verifications');
    await expect(page.getByRole('img', { name: 'Document 1' })).not.toHaveJSProperty('naturalWidth', 0);

    await page.getByRole('tab', { name: 'Disputes' }).click();
    await page.getByText('Completion report', { exact: true }).click();
    const proof = page.getByRole('img', { name: 'After photo 1' });
    await proof.scrollIntoViewIfNeeded();
    await expect(proof).not.toHaveJSProperty('naturalWidth', 0);
  },
);
