import { isAccessible, isEnabled, isInert } from './visibility';

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';

/** Returns false if the page prevented the default. */
function fire(target: Element, kind: string, type: string, init = {}) {
  const Event = target.ownerDocument.defaultView[kind];
  return target.dispatchEvent(new Event(type, { bubbles: true, cancelable: true, composed: true, ...init }));
}

export function click(target: HTMLElement) {
  const mouse = { button: 0, detail: 1, pointerType: 'mouse', isPrimary: true };
  fire(target, 'PointerEvent', 'pointerdown', mouse);
  if (fire(target, 'MouseEvent', 'mousedown', mouse)) {
    const focusable = target.closest<HTMLElement>(FOCUSABLE);
    if (focusable) focusable.focus();
    else target.ownerDocument.activeElement?.blur();
  }
  fire(target, 'PointerEvent', 'pointerup', mouse);
  fire(target, 'MouseEvent', 'mouseup', mouse);
  // happy-dom folds a <details> only when the summary itself is the target.
  fire(target.closest('summary') ?? target, 'PointerEvent', 'click', mouse);
}

export function setValue(target: HTMLInputElement, value: string) {
  // React watches the element's own setter, and would take a value set through it for no change.
  Reflect.set(Object.getPrototypeOf(target), 'value', value, target);
  fire(target, 'InputEvent', 'input');
}

export function select(target: HTMLSelectElement, label: string) {
  const option = [...target.options].find(({ textContent }) => textContent === label);
  if (!option) throw new Error(`There is no option "${label}".`);
  target.value = option.value;
  fire(target, 'Event', 'change');
}

function focusAfter(target: HTMLElement) {
  const stops = [...target.ownerDocument.querySelectorAll<HTMLElement>(FOCUSABLE)];
  stops
    .slice(stops.indexOf(target) + 1)
    .find(
      (stop) =>
        stop.getAttribute('tabindex') !== '-1' && isAccessible(stop) && isEnabled(stop) && !isInert(stop),
    )
    ?.focus();
}

function pressEnter(target: HTMLInputElement) {
  if (target.localName === 'textarea') setValue(target, `${target.value}\n`);
  else if (target.localName === 'input') target.form?.querySelector<HTMLElement>('[type=submit]')?.click();
  else target.click();
}

/** A character, or a key by its name. The caret is always at the end. */
export function press(document: Document, key: string) {
  const target = document.activeElement as HTMLInputElement;
  if (fire(target, 'KeyboardEvent', 'keydown', { key })) {
    if (key === 'Enter') pressEnter(target);
    else if (key === 'Tab') focusAfter(target);
    else if ([...key].length === 1) setValue(target, target.value + key);
  }
  fire(document.activeElement, 'KeyboardEvent', 'keyup', { key });
}
