import { useEffect, useRef, useState, type FocusEvent, type KeyboardEvent } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../words/t';
import { useStore } from '../browser/store';
import { currentToast, dismissToast } from './toast';
import { ToastCard } from './toast-card';

export function Toaster() {
  const shown = useStore(currentToast);
  const region = useRef<HTMLElement>(null);
  const cameFrom = useRef<HTMLElement>(null);
  // Kept by id because a focused button that is removed with its toast reports no blur.
  const [focusedId, setFocusedId] = useState<number>();

  useEffect(() => {
    function focusOnF8(event: globalThis.KeyboardEvent) {
      if (event.key === 'F8') region.current?.focus();
    }
    window.addEventListener('keydown', focusOnF8);
    return () => window.removeEventListener('keydown', focusOnF8);
  }, []);

  function enter({ relatedTarget, currentTarget }: FocusEvent) {
    setFocusedId(shown?.id);
    if (currentTarget.contains(relatedTarget)) return;
    cameFrom.current = relatedTarget instanceof HTMLElement ? relatedTarget : null;
  }

  function dismiss() {
    if (region.current?.contains(document.activeElement)) cameFrom.current?.focus({ preventScroll: true });
    dismissToast();
  }

  function dismissOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // Otherwise the same key would also close a dialog underneath.
    event.preventDefault();
    dismiss();
  }

  // An open dialog makes the app's root inert, which silences live regions, but spares other children of body.
  return createPortal(
    <section
      ref={region}
      aria-label={t('Alerts (F8)')}
      aria-live="polite"
      tabIndex={-1}
      onFocus={enter}
      onBlur={() => setFocusedId(undefined)}
      onKeyDown={dismissOnEscape}
      className="fixed inset-x-3 bottom-[calc(max(var(--tab-bar-height,0px),env(safe-area-inset-bottom))+0.75rem)] z-60 mx-auto max-w-md rounded-2xl empty:outline-none md:right-6 md:left-auto md:mb-3 md:w-82 print:hidden [body:has([data-bottom-bar])>&]:mb-14 [body:has([aria-modal])>&]:top-[max(0.75rem,env(safe-area-inset-top))] [body:has([aria-modal])>&]:bottom-auto"
    >
      {shown && (
        <ToastCard key={shown.id} toast={shown} focused={focusedId === shown.id} onDismiss={dismiss} />
      )}
    </section>,
    document.body,
  );
}
