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

/**
 * Runs in the page. Contrast is most of axe's work, and most text repeats: the bars on every screen, and each card
 * of a list. So text is not measured again once its like has passed, with the same classes, type and colours, inside
 * the same backgrounds.
 */
function measureLikeTextOnce() {
  const { axe } = window;
  const passed = new Set<string>();
  const read = (element, names) => names.map((name) => element.getComputedStylePropertyValue(name)).join();
  const PAINT = ['background-color', 'background-image', 'opacity', 'mix-blend-mode', 'position'];
  const TYPE = ['color', '-webkit-text-fill-color', 'font-size', 'font-weight', 'text-shadow'];
  // axe makes its elements anew for each run.
  const behind = (element) =>
    element ? (element.behind ??= `${behind(element.parent)}/${read(element, PAINT)}`) : '';
  const looksOf = (element) => `${element.attr('class')} ${read(element, TYPE)} ${behind(element)}`;
  const { matches } = axe.utils.getRule('color-contrast');
  const { evaluate } = axe._audit.checks['color-contrast'];
  function measure(node, options, element) {
    if (passed.has(looksOf(element))) return true;
    const verdict = evaluate.call(this, node, options, element);
    // Hidden text passes too, unmeasured.
    if (verdict && axe.commons.dom.isVisibleOnScreen(element)) passed.add(looksOf(element));
    return verdict;
  }
  const hasText = (node) => 'value' in node || [...node.childNodes].some((child) => child instanceof Text);
  const isNew = (node, element) => hasText(node) && !passed.has(looksOf(element)) && matches(node, element);
  axe.configure({
    rules: [{ id: 'color-contrast', matches: isNew }],
    checks: [{ id: 'color-contrast', evaluate: measure }],
  });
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
  if (!hasAxe) {
    await page.evaluate(`${AXE};0`);
    await page.evaluate(measureLikeTextOnce);
  }
  const [first, second] = dark ? ['dark', 'light'] : ['light', 'dark'];
  expect.soft(await page.evaluate(violations, EVERY_RULE), `${name} passes axe in ${first}`).toEqual([]);
  await page.emulateMedia({ colorScheme: second });
  expect.soft(await page.evaluate(violations, COLOUR_RULES), `${name} passes axe in ${second}`).toEqual([]);
}
