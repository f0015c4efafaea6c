import { useRef, useState, useSyncExternalStore, type PointerEvent } from 'react';
import { onViewportChange } from './listen';

const SWIPE_PX = 48;

const isZoomed = () => (visualViewport?.scale ?? 1) > 1.05;

/** Follows one finger sideways. `onSwipe` gets 1 for a swipe to the left, which asks for what comes next. */
export function useSwipe(onSwipe: (step: 1 | -1) => void) {
  const startX = useRef<number>(null);
  const [offset, setOffset] = useState(0);
  const zoomed = useSyncExternalStore(onViewportChange, isZoomed);

  function cancel() {
    startX.current = null;
    setOffset(0);
  }

  const handlers = {
    style: { touchAction: zoomed ? 'auto' : 'pinch-zoom' },
    onPointerDown({ isPrimary, clientX }: PointerEvent) {
      // A second finger is a pinch, and a drag while zoomed in looks around.
      if (isPrimary && !zoomed) startX.current = clientX;
      else cancel();
    },
    onPointerMove({ clientX }: PointerEvent) {
      if (startX.current !== null) setOffset(clientX - startX.current);
    },
    onPointerUp({ clientX }: PointerEvent) {
      const moved = clientX - (startX.current ?? clientX);
      cancel();
      if (Math.abs(moved) >= SWIPE_PX) onSwipe(moved < 0 ? 1 : -1);
    },
    onPointerCancel: cancel,
    onPointerLeave: cancel,
  };
  return { offset, handlers };
}
