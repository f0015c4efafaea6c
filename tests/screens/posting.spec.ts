import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, confirm, field, fillTask, link, syncStatus, unfoldOption } from '../support/steps';
import { expect, test } from './fixtures';
import type { Page } from './harness/page';

const TITLE = 'Stage a bungalow';

const drafts = (page: Page) => page.getByRole('region', { name: 'Drafts' });
const street = (page: Page) => field(page, 'Street address (optional)');
const autosaved = (page: Page) => expect(page.getByText('Autosaved on this device.')).toBeVisible();

test('drafts are kept apart, and can be resumed, deleted and posted', async ({ server, open }) => {
  const { page } = await open(await signUp(server.url, 'Cora'), PHONE);
  const listed = drafts(page).getByRole('link');
  await page.goto('/post-task');
  await fillTask(page, '300');
  await button(page, 'Save as Draft').click();
  await expect(page.getByText('Your task has been saved as a draft.')).toBeVisible();

  await button(page, 'New task').click();
  await expect(listed).toHaveText([/Stage a bungalow/]);
  await field(page, 'Title').pressSequentially('Deliver keys');
  await button(page, 'Save as Draft').click();
  await expect(page.getByText('Draft saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('Deliver keys');

  await link(page, 'Start Another').click();
  await expect(listed).toHaveText([/Deliver keys/, /Stage a bungalow/]);
  await field(page, 'Title').fill('Mow a lawn');
  await autosaved(page);
  await button(page, 'Delete draft: Deliver keys').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(listed).toHaveText([/Stage a bungalow/]);

  await listed.click();
  await expect(field(page, 'Budget')).toHaveValue('300');
  await button(page, 'Post Task').click();
  await expect(page.getByText('Task posted!')).toBeVisible();
  await page.goto('/post-task');
  await expect(listed).toHaveText([/Mow a lawn/]);
});

test('a draft that could not be stored is not called saved', async ({ server, open }) => {
  const { page, context } = await open(await signUp(server.url, 'Cora'));
  await page.goto('/post-task');
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  context.fullTable = 'drafts';
  await field(page, 'Title').fill(TITLE);
  await button(page, 'Save as Draft').click();
  await expect(page.getByText('Failed to save draft')).toBeVisible();
  await expect(field(page, 'Title')).toHaveValue(TITLE);
});

test('a duplicate has the address and a deadline of its own, and only my tasks can be copied', async ({
  server,
  open,
}) => {
  const [creator, other] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Rita')]);
  const task = await creator.postTask({ streetAddress: '12 Elm St', requirements: ['Must be insured'] });
  const theirs = await other.postTask();
  const { page } = await open(creator);
  await page.goto(`/post-task?duplicate=${task.id}`);
  await expect(field(page, 'Title')).toHaveValue('Inspect a basement');
  await expect(page.getByRole('radio', { name: 'Next week' })).toBeChecked();
  await expect(street(page)).toHaveValue('12 Elm St');
  await page.getByRole('radio', { name: 'Tomorrow' }).check();
  await button(page, 'Post Task').click();
  await expect(page.getByText('Task posted!')).toBeVisible();
  expect(await creator.ok('GET', '/api/my-tasks')).toMatchObject([
    { dueDate: 'Tomorrow', requirements: ['Must be insured'] },
    { id: task.id, dueDate: 'Next week' },
  ]);

  await page.goto(`/post-task?duplicate=${theirs.id}`);
  await expect(page.getByText('That task could not be copied')).toBeVisible();
  await expect(field(page, 'Title')).toHaveValue('');
});

test('the street address reaches the hired doer only, as last edited', async ({ server, open }) => {
  const [creator, doer] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dev')]);
  const [{ page: cora }, { page: dev }] = [await open(creator), await open(doer, PHONE)];
  await cora.goto('/post-task');
  await choice(cora, 'Location').fill('12 Elm St, Austin, TX');
  await expect(choice(cora, 'Location')).toHaveAccessibleDescription(/Only “Austin, TX” will be shown/);
  await choice(cora, 'Location').fill('Austin, TX');
  await cora.keyboard.press('Tab');
  await fillTask(cora, '300');
  await unfoldOption(cora, 'More options', 'Private address');
  await street(cora).fill('12 Elm St');
  await field(cora, 'Access notes (optional)').fill('Gate code 4417');
  await button(cora, 'Post Task').click();
  await expect(cora.getByText('Task posted!')).toBeVisible();

  const [{ id }] = await creator.ok('GET', '/api/my-tasks');
  await Promise.all([cora.goto(`/task/${id}`), dev.goto(`/task/${id}`)]);
  await button(cora, 'Edit Task').click();
  await unfoldOption(cora, 'Private address');
  await expect(street(cora)).toHaveValue('12 Elm St');
  await street(cora).fill('14 Elm St');
  await button(cora, 'Save Changes').click();
  await expect(cora.getByText('Task updated')).toBeVisible();

  const bid = await doer.placeBid(id);
  await expect(button(dev, 'Edit Bid')).toBeVisible();
  await expect(dev.getByRole('main')).not.toContainText(/Elm St|Gate code/);
  expect(JSON.stringify(await doer.ok('GET', `/api/tasks/${id}`))).not.toMatch(/Elm St|Gate code/);

  await creator.ok('POST', `/api/bids/${bid.id}/accept`);
  await expect(dev.getByRole('main')).toContainText(/14 Elm St.*Gate code 4417/);
});

test('a private task stays private as a draft, offline and after a refusal', async ({ server, open }) => {
  const [creator, doer] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dev')]);
  const { page } = await open(creator, PHONE);
  const forDev = () => expect(page.getByText('Private task for Dev Sample')).toBeVisible();
  await page.goto(`/post-task?invite=${doer.id}`);
  await forDev();
  await server.stop();
  await fillTask(page, '300');
  await button(page, 'Save as Draft').click();
  await button(page, 'New task').click();
  await drafts(page)
    .getByRole('link', { name: /Private/ })
    .click();
  await forDev();
  await button(page, 'Post Task').click();
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Waiting to send');

  await page.close();
  await server.start();
  await doer.ok('PUT', '/api/users/type', { userType: 'creator' });
  await page.goto('/post-task');
  await expect(syncStatus(page)).toHaveAccessibleName(/not sent/i);
  await syncStatus(page).click();
  await link(page.getByRole('dialog'), 'Edit and Send Again').click();
  await forDev();
  await expect(field(page, 'Title')).toHaveValue(TITLE);

  await confirm(page, 'Open to All Doers');
  await button(page, 'Post Task').click();
  await expect(page.getByText('Task posted!')).toBeVisible();
  expect(await doer.ok('GET', '/api/tasks')).toMatchObject([{ title: TITLE }]);
});

test('a creator hires a doer directly, and nobody else sees the task', async ({ server, open }) => {
  const [creator, doer, third] = await Promise.all([
    signUp(server.url, 'Cora'),
    signUp(server.url, 'Dev', { services: [{ category: 'Home Staging', rate: '60' }] }),
    signUp(server.url, 'Rita'),
  ]);
  const { page: cora } = await open(creator);
  await cora.goto('/browse-doers');
  await cora
    .getByRole('article', { name: 'Dev Sample' })
    .getByRole('link', { name: /^Hire Directly/ })
    .click();
  await expect(cora.getByText('Private task for Dev Sample')).toBeVisible();
  await fillTask(cora, '300');
  await button(cora, 'Post Task').click();
  await expect(cora.getByRole('heading', { name: TITLE })).toBeVisible();
  const path = new URL(cora.url()).pathname;

  const { page: dev } = await open(doer, PHONE);
  await dev.goto(path);
  await expect(button(dev, 'Take Task')).toBeVisible();

  await creator.postTask();
  const { page: rita } = await open(third);
  await rita.goto('/browse');
  await expect(rita.getByRole('article').getByRole('heading')).toHaveText(['Inspect a basement']);
  await rita.goto(path);
  await expect(rita.getByText('Task not found.')).toBeVisible();

  await confirm(dev, 'Take Task');
  const agreement = (page: Page) => page.getByRole('region', { name: 'Agreement' });
  await expect(agreement(dev)).toContainText(/Cora Sample hired you.*Total\$300\.00/);
  await expect(agreement(cora)).toContainText(/You hired Dev Sample.*Total\$300\.00/);
});

test('the options are folded until they hold something or were left open', async ({ server, open }) => {
  const cora = await signUp(server.url, 'Cora', { preferredPaymentMethods: ['Zelle'] });
  const { id } = await cora.postTask({ checklist: ['Lock up'] });
  const { page } = await open(cora, PHONE);
  const fold = (title: string) => page.locator('summary').getByText(title, { exact: true }).first();
  await page.goto('/post-task');
  await expect(fold('More options')).toBeVisible();
  await expect(fold('Repeat')).toBeHidden();

  await page.goto(`/post-task?duplicate=${id}`);
  await expect(fold('Lock up')).toBeVisible();

  await link(page, 'Start Another').click();
  await expect(field(page, 'Title')).toHaveValue('');
  await expect(fold('Repeat')).toBeHidden();

  await fold('More options').click();
  await page.reload();
  await expect(fold('Repeat')).toBeVisible();
});
