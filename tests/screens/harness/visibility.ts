const BREAKPOINTS = { sm: 640, md: 768, lg: 1024 };
const DISPLAY = /^((?:[\w-]+:)*)(hidden|block|flex|grid|inline|inline-block|inline-flex)$/;
const INLINE = new Set(['a', 'b', 'bdi', 'em', 'label', 'small', 'span', 'strong', 'time']);

function applies(variant: string, element: Element) {
  const { innerWidth, navigator } = element.ownerDocument.defaultView;
  if (variant.startsWith('not-')) return !applies(variant.slice(4), element);
  if (variant.startsWith('max-')) return innerWidth < BREAKPOINTS[variant.slice(4)];
  if (variant === 'pointer-coarse') return navigator.maxTouchPoints > 0;
  if (variant === 'empty') return !element.hasChildNodes();
  return innerWidth >= BREAKPOINTS[variant];
}

/** Read from Tailwind's classes, since working out the whole style sheet would cost more than the app does. */
function displayOf(element: Element) {
  if (element.hasAttribute('hidden') || element.localName === 'noscript') return 'none';
  let plain: string, varied: string;
  for (const name of element.getAttribute('class')?.split(' ') ?? []) {
    const [, variants, value] = DISPLAY.exec(name) ?? [];
    if (variants === '') plain = value;
    else if (variants?.match(/[^:]+/g).every((variant) => applies(variant, element))) varied = value;
  }
  return (varied ?? plain)?.replace('hidden', 'none');
}

/** What an accessible name needs of `getComputedStyle`: what is hidden, and what stands apart from its neighbours. */
export function styleOf(element: Element) {
  const laidOut = element.parentElement && /flex|grid/.test(displayOf(element.parentElement) ?? '');
  // The library trims each child's text, and would lose the space in `Phone<span> (optional)</span>`.
  const spaced = /^\s|\s$/.test(element.textContent);
  const apart = laidOut || spaced || /\b(sr-only|absolute)\b/.test(element.getAttribute('class'));
  const display = displayOf(element) ?? (INLINE.has(element.localName) && !apart ? 'inline' : 'block');
  return { getPropertyValue: (name: string) => (name === 'display' ? display : '') };
}

function someAncestor(element: Element, test: (ancestor: Element) => boolean) {
  return element !== null && (test(element) || someAncestor(element.parentElement, test));
}

const isFolded = ({ localName, parentElement }: Element) =>
  localName !== 'summary' && parentElement?.localName === 'details' && !parentElement.hasAttribute('open');

export const isVisible = (element: Element) =>
  !someAncestor(element, (one) => isFolded(one) || displayOf(one) === 'none');

export const isAccessible = (element: Element) =>
  !someAncestor(element, (one) => one.getAttribute('aria-hidden') === 'true') && isVisible(element);

export const isEnabled = (element: Element) =>
  !someAncestor(
    element,
    (one) => one.hasAttribute('disabled') || one.getAttribute('aria-disabled') === 'true',
  );

/** Behind a dialog, nothing can be pressed. */
export const isInert = (element: Element) => someAncestor(element, (one) => one.hasAttribute('inert'));
