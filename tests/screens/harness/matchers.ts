import { expect as base, type ExpectMatcherState } from '@playwright/test';
import { descriptionOf, eventually, isChecked, nameOf, textOf, type Locator } from './locator';
import type { Page } from './page';
import { isEnabled, isVisible } from './visibility';

const equals = (found, wanted) => (wanted instanceof RegExp ? wanted.test(found) : found === wanted);
const contains = (found: string, wanted) =>
  wanted instanceof RegExp ? wanted.test(found) : found.includes(wanted);

/** Reads the page again until the matcher, or its negation, holds. */
function waiting(read: (target: Locator & Page, wanted) => unknown, holds = equals) {
  return async function (this: ExpectMatcherState, target, wanted = true) {
    try {
      await eventually(() => {
        const found = read(target, wanted);
        if (holds(found, wanted) === this.isNot)
          throw new Error(
            `${target.description}\nWanted: ${this.isNot ? 'not ' : ''}${wanted}\nFound: ${found}`,
          );
      });
      return { pass: !this.isNot, message: () => '' };
    } catch (error) {
      return { pass: this.isNot, message: () => error.message };
    }
  };
}

const shown = (locator: Locator) => [locator.atMostOne()].some((element) => element && isVisible(element));
const texts = (locator: Locator, wanted) =>
  (Array.isArray(wanted) ? locator.elements() : [locator.one()]).map(textOf);
const each = (holds) => (found: string[], wanted) =>
  found.length === [wanted].flat().length && [wanted].flat().every((one, index) => holds(found[index], one));

/** Playwright's matchers for locators, on the simulated page. */
export const expect = base.extend({
  toBeVisible: waiting(shown),
  toBeHidden: waiting((locator) => !shown(locator)),
  toBeAttached: waiting((locator) => Boolean(locator.atMostOne())),
  toBeEnabled: waiting((locator) => isEnabled(locator.one())),
  toBeDisabled: waiting((locator) => !isEnabled(locator.one())),
  toBeChecked: waiting((locator) => isChecked(locator.one())),
  toBeFocused: waiting((locator) => locator.one() === locator.one().ownerDocument.activeElement),
  toHaveCount: waiting((locator) => locator.elements().length),
  toHaveValue: waiting((locator) => locator.one().value),
  toHaveText: waiting(texts, each(equals)),
  toContainText: waiting(texts, each(contains)),
  toHaveAccessibleName: waiting((locator) => nameOf(locator.one())),
  toHaveAccessibleDescription: waiting((locator) => descriptionOf(locator.one())),
  toHaveURL: waiting((page) => page.url().slice(new URL(page.url()).origin.length)),
  toHaveAttribute(locator: Locator, name: string, wanted: string) {
    return waiting(() => locator.one().getAttribute(name)).call(this, locator, wanted);
  },
});
