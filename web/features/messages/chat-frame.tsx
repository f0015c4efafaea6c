import type { ReactNode } from 'react';
import { useKeyboardInsets } from './use-keyboard-insets';

/** Fills what the shell's bars and the keyboard leave, so that the panes scroll and the page does not. */
export function ChatFrame({ children }: { children: ReactNode }) {
  const { top, bottom } = useKeyboardInsets();
  return (
    <div
      style={{
        top: `max(var(--top-bar-height, 0px), ${top}px)`,
        bottom: `max(var(--tab-bar-height, 0px), ${bottom}px)`,
      }}
      className="fixed inset-x-0 bg-page"
    >
      <div className="mx-auto h-full max-w-6xl md:gutter md:py-6 md:[@media(height<40rem)]:py-2">
        <div className="flex h-full overflow-clip md:rounded-card md:border md:bg-surface md:shadow-card">
          {children}
        </div>
      </div>
    </div>
  );
}
