import type { KeyboardEvent } from 'react';

/** Gives Enter in one box a job of its own, in place of submitting the form. */
export function onEnter(event: KeyboardEvent, action: () => void) {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  action();
}
