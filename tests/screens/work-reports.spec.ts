import { upload } from '../rest/uploads';
import { signUp } from '../support/api-client';
import { photo } from '../support/images';
import { HOUSE } from '../support/reports';
import { PHONE } from '../support/screen-sizes';
import { button, choice, confirm, field, fillTask, link, region, unfoldOption } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

const part = (within, name: string) => within.getByRole('listitem', { name, exact: true });
const unfold = (within, name: string) => part(within, name).getByRole('button').first().click();
const radio = (page, name: string) => page.getByRole('radio', { name, exact: true });

test('a template is customized, kept and posted, and a bidder sees it and its edits', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const { page } = await open(cora, PHONE);
  const bedroom = part(page, 'Bedroom 2');

  await test.step('an error shows at its field, also in a draft that was folded away', async () => {
    await page.goto('/post-task');
    await fillTask(page, '200');
    await unfoldOption(page, 'More options', 'Report');
    await radio(page, 'Cleaning').check();
    await button(page, 'Customize').click();
    await unfold(page, 'Bedroom');
    await button(page, 'Repeat Section Bedroom').click();
    await button(bedroom, 'Move up: Bedroom 2').click();
    await field(bedroom, 'New item').fill('Mattress');
    await field(bedroom, 'New item').press('Enter');
    await unfold(bedroom, 'Mattress');
    await choice(bedroom, 'Kind of answer').selectOption('Choice');
    await field(bedroom, 'Choices').fill('Clean');
    await field(bedroom, 'New item').fill('Smoke alarm');
    await field(bedroom, 'New item').press('Enter');
    await unfold(bedroom, 'Smoke alarm');
    await choice(part(bedroom, 'Smoke alarm'), 'Move to section').selectOption('Bedroom');
    await button(bedroom, 'Move Item').click();
    await expect(bedroom.getByText('Moved to Bedroom: Smoke alarm')).toBeFocused();
    await field(bedroom, 'New item').fill('Left in the box');
    await button(bedroom, 'Remove Bedroom 2').click();
    await button(page, 'Undo').click();

    await page.reload();
    await button(page, 'Post Task').click();
    await expect(field(bedroom, 'Choices')).toBeFocused();
    await expect(field(bedroom, 'Choices')).toHaveAccessibleDescription(/at least two different choices/);
    await expectSound(page, 'the outline editor');
    await field(bedroom, 'Choices').fill('Clean\nStained\n');
  });

  await test.step('a stray tap on another choice loses nothing', async () => {
    await radio(page, 'None').check();
    await radio(page, 'Customized').check();
    await button(page, 'Save as Template').click();
    await button(page.getByRole('dialog'), 'Save Template').click();
    await expect(radio(page, 'Cleaning (my version)')).toBeChecked();
    await button(page, 'Post Task').click();
    await expect(page.getByText('Task posted!')).toBeVisible();
  });

  const [{ id }] = await cora.ok('GET', '/api/my-tasks');
  const { outline } = await cora.ok('GET', `/api/tasks/${id}`);
  expect(outline.sections.map(({ title }) => title).slice(3, 5)).toEqual(['Bedroom 2', 'Bedroom']);
  expect(outline.sections[3].items.slice(-2)).toMatchObject([
    { label: 'Mattress', kind: 'choice', choices: ['Clean', 'Stained'] },
    { label: 'Left in the box' },
  ]);
  expect(outline.sections[4].items.at(-1).label).toBe('Smoke alarm');

  await test.step('a bidder', async () => {
    const { page: doer, context } = await open(dev, PHONE);
    await doer.goto('/browse');
    await expect(link(doer, 'Stage a bungalow')).toBeVisible();
    await context.setOffline(true);
    await button(doer, 'Place Bid').click();
    const dialog = doer.getByRole('dialog');
    await dialog.getByRole('button', { name: 'Cleaning (my version): 7 sections, 36 items' }).click();
    await expect(dialog).toContainText('Its items are not on this device.');
    await context.setOffline(false);
    await expect(dialog).toContainText('Mattress Choice (Clean, Stained)');

    outline.sections[0].items[0].label = 'State of the house';
    await cora.ok('PATCH', `/api/tasks/${id}`, { title: 'Clean a bungalow', outline });
    await expect(dialog.getByRole('table', { name: 'What changed' })).toContainText(
      /Clean a bungalow.*Completion report.*36 items, with changes/,
    );
    await expect(dialog).toContainText('State of the house');
  });
});

test('templates are copied, renamed and deleted offline', async ({ server, open }) => {
  const cora = await signUp(server.url, 'Cora');
  const { id } = await cora.ok('POST', '/api/templates', HOUSE);
  await cora.ok('POST', '/api/templates', { ...HOUSE, name: 'Old' });
  const { page, context } = await open(cora, PHONE);
  const card = (name: string) => page.getByRole('article', { name, exact: true });
  await page.goto('/templates');
  await expect(card('Old')).toBeVisible();
  await context.setOffline(true);

  await button(card('Sample house'), 'Edit').click();
  await field(page, 'Report name').fill('Cottage');
  await button(page, 'Save Template').click();
  await button(card('Cottage'), 'Copy').click();
  await button(page, 'Save Template').click();
  await confirm(page, 'Delete', card('Old'));
  await cora.ok('PUT', `/api/templates/${id}`, { sections: HOUSE.sections.slice(0, 1) });
  await context.setOffline(false);

  const own = async () =>
    (await cora.ok('GET', '/api/templates'))
      .filter(({ builtIn }) => !builtIn)
      .map(({ name, sections }) => `${name}: ${sections.length}`)
      .sort();
  await expect.poll(own).toEqual(['Cottage (copy): 2', 'Cottage: 1']);
});

test('the creator reads the defects first, and posts one as a task offline', async ({ server, open }) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const { id } = await cora.postTask({
    outline: HOUSE,
    streetAddress: '12 Oak St',
    accessNotes: 'Code 4417',
  });
  await cora.ok('POST', `/api/bids/${(await dev.placeBid(id)).id}/accept`);
  const record = (call: string, body = {}) => dev.ok('POST', `/api/tasks/${id}/${call}`, body);
  const leak = await upload(dev, await photo());
  const marks = [{ shape: 'circle', x1: 0.1, y1: 0.1, x2: 0.3, y2: 0.4 }];
  await record('proof', { item: 'sink', severity: 'minor', note: 'It drips', photoURLs: [leak.path] });
  await record('report/photo', { item: 'sink', photo: leak.id, caption: 'The trap', marks });
  await record('report/signatures', { name: 'Tess Sample', role: 'Tenant', strokes: '0,80 40,10 80,80' });
  await record('proof', { item: 'oven', severity: 'safety', note: 'Smells of gas' });
  await record('finish');
  await expect
    .poll(async () => JSON.stringify(await cora.ok('GET', '/api/notifications')))
    .toContain('Dev Sample marked the work as done, and found 2 defects');

  const { page, context } = await open(cora, PHONE);
  const sink = part(page, 'Kitchen: Sink');
  await test.step('nothing offers to confirm the job without naming its defects', async () => {
    const warnings = /1 safety defect.*1 minor defect.*1 required item is incomplete/;
    await page.goto('/today');
    await expect(region(page, 'Awaiting confirmation')).toContainText(warnings);
    await link(page, 'Review and Confirm').click();
    await expect(region(page, 'Next step')).toContainText(warnings);
    await expect(link(region(page, 'Next step'), 'Read the Report')).toHaveAttribute('href', /\/report/);
    await button(page, 'Confirm Completion').click();
    await expect(page.getByRole('alertdialog')).toContainText(warnings);
    await button(page.getByRole('alertdialog'), 'Go Back').click();
  });

  await expect(region(page, 'Completion report')).toContainText(
    /Safety defect.*Smells of gas.*Minor defect.*It drips.*What is missing.*1 item changed after signing/,
  );
  await expect(sink.getByRole('img', { name: 'Photo 1 of 1, with marks' })).toBeVisible();
  await context.setOffline(true);

  await test.step('the whole report', async () => {
    await link(page, 'Open Full Report').click();
    await expect(region(page, 'Meters')).toContainText(/Power.*Answer missing/);
    await expect(region(page, 'Signatures')).toContainText(/Tess Sample · Tenant.*Kitchen: Oven/);
    await expect(page.getByRole('main')).toContainText('12 Oak St, Austin, TX');
    await expectSound(page, 'the report');
    await sink.getByRole('button', { name: 'with marks' }).click();
    const lightbox = page.getByRole('dialog');
    await expect(lightbox).toContainText('The trap');
    await expect(lightbox.locator('img + svg')).toHaveCount(1);
    await button(lightbox, 'Hide Marks').click();
    await expect(lightbox.locator('img + svg')).toHaveCount(0);
    await button(lightbox, 'Close').click();
  });

  await test.step('one tap makes a draft, and a second goes on with it', async () => {
    await link(sink, 'Post as a Task').click();
    await expect(field(page, 'Budget')).toBeFocused();
    await expect(page.getByText('Autosaved on this device.')).toBeVisible();
    await field(page, 'Budget').fill('90');
    await page.goBack();
    await link(sink, 'Post as a Task').click();
    await expect(field(page, 'Budget')).toHaveValue('90');
    await expect(page.getByText('Photos from the report are shown to everyone')).toBeVisible();
    await button(page, 'Post Task').click();
    await expect(link(sink, 'View Its Task')).toBeVisible();
    await expect(link(sink, 'Post as a Task')).toBeHidden();
  });

  await context.setOffline(false);
  await expect.poll(async () => (await cora.ok('GET', '/api/my-tasks')).length).toBe(2);
  const { defects } = await cora.ok('GET', `/api/tasks/${id}/report`);
  expect(await cora.ok('GET', `/api/tasks/${defects[1].newTaskId}`)).toMatchObject({
    title: 'Kitchen: Sink',
    description: expect.stringContaining('It drips'),
    streetAddress: '12 Oak St',
    accessNotes: '',
    imageUrls: [leak.path],
  });
});
