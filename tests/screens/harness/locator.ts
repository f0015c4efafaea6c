import { setTimeout as sleep } from 'node:timers/promises';
import { queryAllByRole } from '@testing-library/dom';
import { computeAccessibleDescription, computeAccessibleName } from 'dom-accessibility-api';
import { click, press, select, setValue } from './input';
import type { Page } from './page';
import { isAccessible, isEnabled, isInert, isVisible, styleOf } from './visibility';

type Text = string | RegExp;

/** Only catches a hang, so it leaves room for a slow or busy machine. */
const PATIENCE_MS = 20_000;

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
const styles = { getComputedStyle: styleOf, computedStyleSupportsPseudoElements: false };
export const nameOf = (element: Element) => tidy(computeAccessibleName(element, styles));
export const descriptionOf = (element: Element) => tidy(computeAccessibleDescription(element, styles));
export const textOf = (element: Element) => tidy(element.textContent);

/** As in Playwright: unless it is exact, a string is any part of the text, in any case. */
function fits(text: string, wanted: Text, exact = false) {
  if (wanted instanceof RegExp) return wanted.test(text);
  return exact ? text === tidy(wanted) : text.toLowerCase().includes(tidy(wanted).toLowerCase());
}

/** As in Playwright, a password's box counts as a text box. */
const withRole = (parent: HTMLElement, role: string, level?: number) => [
  ...queryAllByRole(parent, role, { hidden: true, level }),
  ...(role === 'textbox' ? parent.querySelectorAll('input[type=password]') : []),
];

/** The smallest elements that hold the text. */
function holding(element: Element, wanted: Text, exact: boolean): Element[] {
  const text = textOf(element);
  if (typeof wanted === 'string' && !fits(text, wanted)) return [];
  const inner = [...element.children].flatMap((child) => holding(child, wanted, exact));
  return inner.length === 0 && fits(text, wanted, exact) ? [element] : inner;
}

/** Tries until the attempt stops throwing. */
export async function eventually<Result>(attempt: () => Result): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 10; ; pause = Math.min(2 * pause, 100)) {
    try {
      return attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}

/** The part of Playwright's locator that needs no layout, so that steps and tests read the same in both. */
export class Locator {
  constructor(
    readonly page: () => Page,
    readonly elements: () => HTMLElement[],
    readonly description: string,
  ) {}

  private narrowed(description: string, narrow: (elements: HTMLElement[]) => Element[]) {
    return new Locator(
      this.page,
      () => [...new Set(narrow(this.elements()))],
      `${this.description} › ${description}`,
    );
  }

  private inside(description: string, find: (parent: HTMLElement) => Element[]) {
    return this.narrowed(description, (parents) => parents.flatMap(find));
  }

  getByRole(role: string, { name, exact, level }: { name?: Text; exact?: boolean; level?: number } = {}) {
    return this.inside(`${role} ${name ?? ''}`, (parent) =>
      withRole(parent, role, level).filter(
        (element) => isAccessible(element) && (name === undefined || fits(nameOf(element), name, exact)),
      ),
    );
  }

  getByLabel(label: Text, { exact = false } = {}) {
    return this.locator('input, select, textarea').narrowed(`label ${label}`, (controls) =>
      controls.filter((control) => fits(nameOf(control), label, exact)),
    );
  }

  getByText(text: Text, { exact = false } = {}) {
    return this.inside(`text ${text}`, (parent) => holding(parent, text, exact));
  }

  locator(selector: string) {
    return this.inside(selector, (parent) => [...parent.querySelectorAll(selector)]);
  }

  filter({ hasText }: { hasText: Text }) {
    return this.narrowed(`with ${hasText}`, (all) => all.filter((one) => fits(textOf(one), hasText)));
  }

  nth(index: number) {
    return this.narrowed(`no. ${index}`, (all) => all.slice(index, index + 1));
  }

  first() {
    return this.nth(0);
  }

  /** The element, if there is one. To find several is a mistake in the test. */
  atMostOne(): HTMLElement | undefined {
    const all = this.elements();
    if (all.length > 1) throw new Error(`${this.description} finds ${all.length} elements.`);
    return all[0];
  }

  one() {
    const element = this.atMostOne();
    if (!element) throw new Error(`${this.description} finds nothing.`);
    return element;
  }

  /** Waits until a user could reach the element. */
  private async act(action: (element: HTMLElement) => void) {
    await eventually(() => {
      const element = this.one();
      if (!isVisible(element) || !isEnabled(element) || isInert(element))
        throw new Error(`${this.description} is hidden, disabled or behind a dialog.`);
      this.page().bringToFront();
      action(element);
    });
    await this.page().settled();
  }

  click() {
    return this.act(click);
  }

  /** Two presses before the page can answer the first. */
  dblclick() {
    return this.act((element) => [element, element].forEach(click));
  }

  check() {
    return this.act((element) => isChecked(element) || click(element));
  }

  uncheck() {
    return this.act((element) => isChecked(element) && click(element));
  }

  fill(value: string) {
    return this.act((element) => {
      element.focus();
      setValue(element, value);
    });
  }

  selectOption(label: string) {
    return this.act((element) => select(element, label));
  }

  press(key: string) {
    return this.act((element) => {
      element.focus();
      press(element.ownerDocument, key);
    });
  }

  async pressSequentially(text: string) {
    for (const key of text) await this.press(key === '\n' ? 'Enter' : key);
  }

  inputValue() {
    return eventually(() => this.one().value);
  }

  waitFor({ state }: { state: 'detached' }) {
    return eventually(() => {
      if (this.elements().length > 0) throw new Error(`${this.description} is not ${state}.`);
    });
  }
}

export const isChecked = (element: HTMLElement) =>
  element.checked ?? element.getAttribute('aria-checked') === 'true';
