import { listen } from './listen';

const DIALOG = '[role=dialog], [role=alertdialog]';

/**
 * For work that takes away the button that began it. Once the dialog has gone, the focus goes to what `find` gives,
 * and again if that goes too, until the user next presses or scrolls.
 */
export function placeFocus(find: () => HTMLElement | null | undefined): void {
  let placed: HTMLElement | null | undefined;
  function place() {
    if (placed?.isConnected || document.querySelector(DIALOG)) return;
    placed = find();
    if (placed?.hasAttribute('tabindex') === false && placed.tabIndex < 0) placed.tabIndex = -1;
    placed?.focus();
  }
  // A dialog gives the focus back just after it has gone.
  let soon = setTimeout(place);
  const observer = new MutationObserver(() => {
    clearTimeout(soon);
    soon = setTimeout(place);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  const stopListening = listen(window, ['pointerdown', 'keydown', 'wheel', 'popstate'], () => {
    observer.disconnect();
    clearTimeout(soon);
    stopListening();
  });
}

/** For `placeFocus`: the nearest card, row or section around a control that is still on the page. */
export function nearestLeft(control: Element): () => HTMLElement | undefined {
  const around: HTMLElement[] = [];
  for (let part = control.parentElement; part; part = part.parentElement)
    if (part.matches('article, li, tbody, section, [role=tabpanel], main')) around.push(part);
  return () => around.find((part) => part.isConnected && !part.hidden);
}
