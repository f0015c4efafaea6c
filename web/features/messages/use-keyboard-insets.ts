import { useSyncExternalStore } from 'react';
import { onViewportChange } from '../../ui/listen';

function inset(edge: 'top' | 'bottom'): number {
  const viewport = window.visualViewport;
  // Pinching shrinks the visual viewport too, and must magnify the chat rather than squeeze it.
  if (!viewport || viewport.scale > 1.01) return 0;
  const below = document.documentElement.clientHeight - viewport.height - viewport.offsetTop;
  return Math.max(0, Math.round(edge === 'top' ? viewport.offsetTop : below));
}

/** How much of the page is out of sight on iOS, whose keyboard slides over the page instead of resizing it. */
export function useKeyboardInsets(): { top: number; bottom: number } {
  return {
    top: useSyncExternalStore(onViewportChange, () => inset('top')),
    bottom: useSyncExternalStore(onViewportChange, () => inset('bottom')),
  };
}
