import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from '../journeys/fixtures';

/** The screen as it stands fits 360 px, and passes axe in both themes. */
export async function expectSound(page: Page, name: string) {
  const overflowing = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('[role=dialog] *, [role=alertdialog] *')]
      .filter((box) => box === document.documentElement || getComputedStyle(box).overflowY === 'auto')
      .filter((box) => box.scrollWidth > Math.min(box.clientWidth, 360))
      .map((box) => box.className || box.tagName),
  );
  expect.soft(overflowing, `${name} fits 360 px`).toEqual([]);
  // Only the colours differ between the themes.
  const checks = {
    light: { rules: { 'target-size': { enabled: true } } },
    dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
  };
  for (const [colorScheme, options] of Object.entries(checks)) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ ...options, resultTypes: ['violations'] })
      .analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        `${name} passes axe in ${colorScheme}`,
      )
      .toEqual([]);
  }
}
