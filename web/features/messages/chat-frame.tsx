import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { onViewportChange } from '../../ui/browser/listen';

function inset(edge: 'top' | 'bottom'): number {
  const viewport = window.visualViewport;
  // Pinching shrinks the visual viewport too, and must magnify the chat rather than squeeze it.
  if (!viewport || viewport.scale > 1.01) return 0;
  const below = document.documentElement.clientHeight - viewport.height - viewport.offsetTop;
  return Math.max(0, Math.round(edge === 'top' ? viewport.offsetTop : below));
}

/** How much of the page is out of sight on iOS, whose keyboard slides over the page instead of resizing it. */
function useKeyboardInsets(): { top: number; bottom: number } {
  return {
    top: useSyncExternalStore(onViewportChange, () => inset('top')),
    bottom: useSyncExternalStore(onViewportChange, () => inset('bottom')),
  };
}

/** Fills what the shell's bars and the keyboard leave, so that the panes scroll and the page does not. */
export function ChatFrame({ children }: { children: ReactNode }) {
  const { top, bottom } = useKeyboardInsets();
  return (
    <div
      style={{ '--hidden-above': `${top}px`, '--hidden-below': `${bottom}px` } as CSSProperties}
      className="fixed inset-x-0 top-[max(var(--top-bar-height,0px),var(--hidden-above))] bottom-[max(var(--tab-bar-height,0px),var(--hidden-below))] bg-page"
    >
      <div className="mx-auto h-full max-w-6xl md:gutter md:py-6 md:[@media(height<40rem)]:py-2">
        <div className="flex h-full overflow-clip md:rounded-card md:border md:bg-surface md:shadow-card">
          {children}
        </div>
      </div>
    </div>
  );
}
