import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, confirm, field, region, submit, unfoldOption } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

const [WALL, PUMP] = ['North wall', 'Sump pump'];

test('forms outlast what other devices and tabs do under them', async ({ server, open }) => {
  const [cora, dev, rita] = await Promise.all(
    ['Cora', 'Dev', 'Rita'].map((name) => signUp(server.url, name)),
  );
  const [{ page }, { page: doer }] = [await open(cora, PHONE), await open(dev, PHONE)];

  const task = await cora.postTask();
  await page.goto(`/task/${task.id}`);

  await test.step('a draft of an edit keeps another device’s entries, and its text', async () => {
    await button(page, 'Edit Task').click();
    await field(page, 'Description').fill('From the phone');
    await unfoldOption(page.getByRole('dialog'), 'More options', 'Checklist');
    await field(page, 'Checklist').fill(WALL);
    await button(page, 'Not Now').click();
    const laptop = { description: 'From the laptop', checklist: [PUMP], accessNotes: 'Lockbox 4471' };
    await cora.ok('PATCH', `/api/tasks/${task.id}`, laptop);
    await expect(region(page, 'Task details')).toContainText(PUMP);
    await button(page, 'Edit Task').click();
    await submit(page, 'Save Changes');
    await expect(region(page, 'Task details')).toContainText(
      /From the phone.*Sump pump.*North wall|From the phone.*North wall.*Sump pump/,
    );
    await expect(page.getByRole('main')).toContainText(/Another version: Description.*From the laptop/);
    await expectSound(page, 'another version of a text');
  });

  await test.step('access notes never print', async () => {
    const printed = await page.drawn();
    expect(await printed.getByText('Lockbox 4471').isVisible()).toBe(true);
    await printed.emulateMedia({ media: 'print' });
    expect(await printed.getByText('Lockbox 4471').isVisible()).toBe(false);
  });

  await test.step('open forms stay when the task is assigned', async () => {
    await Promise.all([page.goto('/my-tasks-and-bids'), doer.goto(`/task/${task.id}`)]);
    await button(page, 'Edit Task').click();
    await field(page, 'Title').fill('Half a title');
    await button(doer, 'Ask a Question').click();
    await field(doer, 'Question').fill('Is there a ladder?');
    await cora.ok('POST', `/api/bids/${(await rita.placeBid(task.id)).id}/accept`);
    for (const [who, name] of [
      [page, 'Save Changes'],
      [doer, 'Post Question'],
    ] as const) {
      await expect(who.getByText('Assigned', { exact: true })).toBeAttached();
      await button(who, name).click();
      await expect(who.getByRole('dialog')).toContainText('This task has already been assigned.');
    }
    await expect(field(page, 'Title')).toHaveValue('Half a title');
    await expect(field(doer, 'Question')).toHaveValue('Is there a ladder?');
  });

  await test.step('a standing order that was declined says so', async () => {
    const { id } = await cora.postTask({ standingOrder: { doerIds: [dev.id, rita.id], hours: 2 } });
    await doer.goto(`/task/${id}`);
    await confirm(doer, 'Decline');
    await expect(doer.getByRole('heading', { name: 'You declined this task' })).toBeVisible();
  });
});
