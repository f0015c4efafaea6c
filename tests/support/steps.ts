import type { Locator, Page } from '@playwright/test';

type Within = Page | Locator;

export const button = (within: Within, name: string) => within.getByRole('button', { name, exact: true });
export const link = (within: Within, name: string) => within.getByRole('link', { name, exact: true });
export const field = (within: Within, name: string) => within.getByRole('textbox', { name, exact: true });
export const choice = (within: Within, name: string) => within.getByRole('combobox', { name, exact: true });

export const syncStatus = (page: Page) => page.getByRole('button', { name: /^Sync status/ });
export const myBid = (page: Page) => page.getByRole('region', { name: 'Your bid' });
export const said = (page: Page, text: string) =>
  page.getByRole('log', { name: 'Messages' }).getByText(text, { exact: true });

export async function fillTask(page: Page, budget: string) {
  await field(page, 'Title').fill('Stage a bungalow');
  await chooseCategory(page, 'Home Staging');
  await field(page, 'Description').fill('Listo 👍🏽 Zoë <b>100%</b>');
  await field(page, 'Budget').fill(budget);
}

export async function fillBid(page: Page, amount: string) {
  const dialog = page.getByRole('dialog', { name: 'Place a Bid' });
  await field(dialog, 'Bid amount').fill(amount);
  await choice(dialog, 'Estimated time').selectOption('Same day');
  await field(dialog, 'Message (optional)').fill('I have a moisture meter.');
  return dialog;
}

/** From a task's card on /browse. */
export async function bidOn(page: Page, title: string, amount: string) {
  await button(page.getByRole('article', { name: title }), 'Place Bid').click();
  const dialog = await fillBid(page, amount);
  await button(dialog, 'Submit Bid').click();
  await dialog.waitFor({ state: 'detached' });
}

/** Presses a button, and then its namesake in the confirmation. */
export async function confirm(page: Page, name: string, within: Within = page.getByRole('main')) {
  await button(within, name).click();
  await button(page.getByRole('alertdialog'), name).click();
}

export async function write(page: Page, text: string) {
  await field(page, 'Message').fill(text);
  await button(page, 'Send').click();
}

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Opens a folded setting, or closes an open one. */
export const toggleFold = (page: Page, name: string) =>
  region(page, name).getByRole('heading', { name, exact: true }).click();

export async function submit(page: Page, name: string) {
  await button(page.getByRole('dialog'), name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function review(page: Page, stars: string, comment: string) {
  await button(page, 'Write a Review').click();
  await page.getByRole('radio', { name: stars }).check();
  await field(page, 'Comment (optional)').fill(comment);
  await submit(page, 'Submit Review');
}

/** Types a category's name into the picker, and takes it from the list. */
export async function chooseCategory(page: Page, name: string, picker = choice(page, 'Category')) {
  await picker.fill(name);
  await page.getByRole('option', { name, exact: true }).click();
}

/** From the menu of a task's page, or of a list. */
export async function moreActions(page: Page, name: string) {
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

/** Presses the titles of a form's folds, the outer one first. */
export async function unfoldOption(within: Within, ...titles: string[]) {
  for (const title of titles)
    await within.locator('summary > :first-child').getByText(title, { exact: true }).click();
}
