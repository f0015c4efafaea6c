import { signUp } from '../support/api-client';
import { MailServer } from '../support/mail-server';
import { PushService } from '../support/push-service';
import { PHONE } from '../support/screen-sizes';
import { storedRows } from './fault-fixtures';
import { test as base, expect, WHOLE, readyForOffline } from './fixtures';
import { PushBrowser } from './push-browser';
import { expectSound } from '../support/soundness';
import { button } from '../support/steps';

const test = base.extend<{ service: PushService }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for the fixtures that it needs.
  service: async ({}, provide) => {
    const service = await new PushService().start();
    await provide(service);
    await service.stop();
  },
  settings: async ({ service }, provide) => {
    const mail = new MailServer();
    await mail.start();
    await provide({ ...service.settings, ...mail.settings });
    await mail.stop();
  },
});

const PREFERENCES = '/notifications?tab=preferences';

const storedTitle = async (worker, taskId: string) =>
  (await worker.evaluate(storedRows, 'tasks')).find(({ id }) => id === taskId)?.view.title;

test(
  'a push reaches a closed app with its task, and stops at sign-out',
  WHOLE,
  async ({ server, service, open }) => {
    const [creator, doer] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dan')]);
    const { context, page } = await open(doer, PHONE);
    const push = await new PushBrowser(context, service).install();
    const card = page.getByRole('region', { name: 'Push notifications' });
    const onServer = async () =>
      (await doer.ok('GET', '/api/push-subscription')).subscriptions.map(({ endpoint }) => endpoint);
    const nextPush = async (send) => {
      const count = push.device.delivered.length;
      const sent = await send();
      await expect.poll(() => push.device.delivered.length).toBe(count + 1);
      return { ...sent, text: push.device.delivered.at(-1).text };
    };

    await test.step('offered, blocked, then allowed and turned on', async () => {
      await page.goto('/notifications');
      await readyForOffline(page);
      await push.installInWorker();
      await button(page, 'Not Now').click();
      await expect(button(page, 'Enable Push')).toBeHidden();

      await page.getByRole('tab', { name: 'Preferences' }).click();
      await context.grantPermissions([]);
      await expect(card).toContainText('Notifications blocked');
      await expect(card).toContainText('To allow them in Chrome');
      await button(card, 'Use email instead?').click();
      await expect(page.getByRole('region', { name: 'Email alerts' }).getByRole('heading')).toBeInViewport();
      await expect(button(card, 'Use email instead?')).not.toBeFocused();
      await expectSound(page, 'blocked push');

      await context.grantPermissions(['notifications']);
      await context.setOffline(true);
      await button(card, 'Enable Push').click();
      await expect(page.getByText("Can't save right now")).toBeVisible();
      await context.setOffline(false);
      await expect(card.getByText('needs a connection')).toBeHidden();
      await button(card, 'Enable Push').click();
      await expect(card.getByText('On', { exact: true })).toBeVisible();
      expect(await onServer()).toEqual([push.device.endpoint]);
      await nextPush(() => button(card, 'Send a Test').click());
    });

    await page.goto('about:blank');
    const task = await nextPush(() => creator.postTask({ title: 'Check a roof' }));
    // Once cancelled it is in no feed, so only a lookup can fetch it.
    const gone = await nextPush(() => creator.postTask({ title: 'Clear a gutter' }));
    await creator.ok('DELETE', `/api/tasks/${gone.id}`);

    async function showTask() {
      await push.deliver(page, task.text);
      await expect
        .poll(() => push.shown())
        .toEqual([{ title: 'New task for you', path: `/task/${task.id}` }]);
    }

    await test.step('shown, pulled and marked as read with no page open', async () => {
      await push.deliver(page, gone.text);
      await expect.poll(() => storedTitle(push.worker, gone.id)).toBe('Clear a gutter');
      await push.fire('notificationclick');

      await showTask();
      expect(await storedTitle(push.worker, task.id)).toBe('Check a roof');
      await push.fire('notificationclick');
      const inbox = await doer.ok('GET', '/api/notifications');
      expect(inbox.find(({ path }) => path === `/task/${task.id}`)).toMatchObject({ read: true });
    });

    await test.step('a launch sends the subscription again, and a tap routes the open page', async () => {
      await showTask();
      await doer.ok('DELETE', '/api/push-subscription', { endpoint: push.device.endpoint });
      await page.goto(PREFERENCES);
      await expect.poll(onServer).toEqual([push.device.endpoint]);
      await page.evaluate(() => (window.notReloaded = true));
      await push.fire('notificationclick');
      await expect(page.getByRole('heading', { name: 'Check a roof' })).toBeVisible();
      expect(await page.evaluate(() => window.notReloaded)).toBe(true);
      await expect.poll(() => push.shown()).toEqual([]);
    });

    await test.step('a subscription for another key is replaced', async () => {
      const old = push.device;
      await push.worker.evaluate(async (next) => {
        self.nextPushDevice = next;
        await self.registration.pushManager.subscribe({ applicationServerKey: [4, 0] });
      }, old.toJSON());
      await push.worker.evaluate((next) => (self.nextPushDevice = next), push.newDevice(old.vapidKey));
      await push.fire('pushsubscriptionchange');
      expect(await onServer()).toContain(push.device.endpoint);
    });

    await test.step('nothing is shown for another user, or after an offline sign-out', async () => {
      const message = await nextPush(() =>
        creator.ok('POST', '/api/messages', { receiverId: doer.id, content: 'Free?' }),
      );
      await push.deliver(page, task.text.replaceAll(doer.id, creator.id));
      await push.deliver(page, message.text);
      await expect.poll(() => push.shown()).toMatchObject([{ title: 'Cora Sample sent you a message' }]);

      await page.goto('/logout');
      await context.setOffline(true);
      await button(page, 'Log Out').click();
      await expect.poll(() => push.subscribedAt()).toBeUndefined();
      await expect.poll(() => push.shown()).toEqual([]);

      // The worker ends a stray subscription once it has turned the push down, which shows that it has run.
      await push.worker.evaluate(() =>
        self.registration.pushManager.subscribe({ applicationServerKey: [] }).then(),
      );
      await push.deliver(page, message.text);
      await expect.poll(() => push.subscribedAt()).toBeUndefined();
      expect(await push.shown()).toEqual([]);
      await context.setOffline(false);
      await expect.poll(onServer).not.toContain(push.device.endpoint);
    });
  },
);
