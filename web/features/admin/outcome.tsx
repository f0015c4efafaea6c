import type { ReactNode } from 'react';

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** What replaces a form. It takes the focus that the form's button had, and so is read out. */
export function Outcome({ children }: { children: ReactNode }) {
  return (
    <div ref={takeFocus} tabIndex={-1} className="flex flex-col gap-4 outline-none">
      {children}
    </div>
  );
}
