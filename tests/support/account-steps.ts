import type { Page } from '@playwright/test';
import { PASSWORD } from './api-client';
import { button } from './steps';

/** A password's field has no role. */
export const labeled = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name });

export async function logIn(page: Page, email: string, password = PASSWORD) {
  await labeled(page, 'Email').fill(email);
  await labeled(page, 'Password').fill(password);
  await button(page, 'Log In').click();
}
