import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
/** Only the colours differ between the themes. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Runs in the page. */
function look() {
  const overflowing = [
    document.documentElement,
    ...document.querySelectorAll('[role=dialog] *, [role=alertdialog] *'),
  ]
    .filter((box) => box === document.documentElement || getComputedStyle(box).overflowY === 'auto')
    .filter((box) => box.scrollWidth > Math.min(box.clientWidth, 360))
    .map((box) => box.className || box.tagName);
  return { overflowing, hasAxe: 'axe' in window, dark: matchMedia('(prefers-color-scheme: dark)').matches };
}

/** Runs in the page. */
async function violations(options) {
  const results = await window.axe.run({ ...options, resultTypes: ['violations'], reporter: 'no-passes' });
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The screen as it stands fits 360 px, and passes axe in both themes. It is left in the other theme. */
export async function expectSound(page: Page, name: string) {
  const { overflowing, hasAxe, dark } = await page.evaluate(look);
  expect.soft(overflowing, `${name} fits 360 px`).toEqual([]);
  if (!hasAxe) await page.evaluate(`${AXE};0`);
  const [first, second] = dark ? ['dark', 'light'] : ['light', 'dark'];
  expect.soft(await page.evaluate(violations, EVERY_RULE), `${name} passes axe in ${first}`).toEqual([]);
  await page.emulateMedia({ colorScheme: second });
  expect.soft(await page.evaluate(violations, COLOUR_RULES), `${name} passes axe in ${second}`).toEqual([]);
}
