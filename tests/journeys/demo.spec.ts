import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ApiClient } from '../support/api-client';
import { DEFAULT_CAPS } from '../support/no-caps';
import { BUILD_DIR, ServerProcess } from '../support/server-process';
import { PHONE } from '../support/screen-sizes';
import { expect, LONG, test } from './fixtures';
import { button, link, region } from '../support/steps';

test(
  'the demo has its own database and sample accounts, and the real server has neither',
  LONG,
  async ({ server, open }) => {
    test.slow();
    const dataDir = await mkdtemp(join(tmpdir(), 'nearhand-demo-'));
    const demo = new ServerProcess(
      { ...server.env, ...DEFAULT_CAPS, DATA_DIR: dataDir },
      BUILD_DIR,
      'demo.js',
    );
    try {
      await demo.start();
      const agent = new ApiClient(demo.url);
      const [{ email, password }] = (await agent.ok('GET', '/api/config')).sampleAccounts;
      await agent.ok('POST', '/api/auth/login', { email, password });
      const jobs = await agent.ok('GET', '/api/my-jobs');
      const [taskId, byCard] = ['Move-out', 'Check the roof'].map(
        (start) => jobs.find(({ title }) => title.startsWith(start)).taskId,
      );
      const { page } = await open(null, PHONE);
      const payment = region(page, 'Card payment');

      await test.step('a card is declined, and then pays, on the sample page', async () => {
        await page.goto(`${demo.url}/login`);
        await page.getByRole('button', { name: /Agent Sample/ }).click();
        await link(page, 'Check the roof of an office before a lease').first().click();
        await expect(payment).toContainText('Sample: no real money');
        await button(page, 'Pay $250 by Card').click();
        await button(page, 'Decline').click();
        await link(page, 'Go back').click();
        await expect(payment).toContainText('Your card was declined');
        await button(page, 'Pay $250 by Card').click();
        await button(page, 'Pay').click();
        await expect(payment).toContainText('Payment held');
      });

      await demo.stop('SIGTERM');
      await demo.start();

      await test.step('the payment outlives a restart, and confirming pays it out', async () => {
        await page.reload();
        await button(page, 'Already Finished?').click();
        await button(page.getByRole('alertdialog'), 'Confirm Completion').click();
        await expect(payment).toContainText('$250.00 was released to Inspector');
        expect(await agent.ok('GET', `/api/tasks/${byCard}/card-payment`)).toMatchObject({ held: '0.00' });
        await page.goto(`${demo.url}/logout`);
        await button(page, 'Log Out').click();
      });

      await expect(page.getByRole('banner')).toContainText('samples');
      await page.getByRole('button', { name: /Inspector Sample/ }).click();
      await expect(link(page, 'Call Tenant Sample')).toBeVisible();
      await expect(link(page, 'Today, 2 waiting for you')).toBeVisible();
      await expect(link(page, '1 completed job is not paid in full')).toBeVisible();
      await link(page, 'Browse Tasks').click();
      await expect(page.getByRole('article', { name: 'Radon and moisture test in a basement' })).toHaveCount(
        1,
      );
      expect(await readdir(dataDir)).toEqual(['demo']);

      expect(await agent.ok('GET', `/api/tasks/${taskId}/report`)).toMatchObject({
        counts: { photos: 60, defects: 2, missing: 0 },
        signatures: [{ changes: [] }],
      });

      const real = new ApiClient(server.url);
      expect((await real.ok('GET', '/api/config')).sampleAccounts).toEqual([]);
      expect((await real.request('POST', '/api/auth/login', { email, password })).status).toBe(401);
    } finally {
      await demo.stop('SIGTERM');
      await rm(dataDir, { recursive: true, force: true });
    }
  },
);
