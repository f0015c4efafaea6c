import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type RefObject } from 'react';
import { panned, zoomed, type Spot, type View } from './view';

export type Move = (change: (view: View) => View) => void;

const KEY_STEP = 80;
/** A press that moves less than this is a tap. */
const SLOP = 6;

const KEYS: Record<string, (view: View) => View> = {
  ArrowLeft: (view) => panned(view, { x: KEY_STEP, y: 0 }),
  ArrowRight: (view) => panned(view, { x: -KEY_STEP, y: 0 }),
  ArrowUp: (view) => panned(view, { x: 0, y: KEY_STEP }),
  ArrowDown: (view) => panned(view, { x: 0, y: -KEY_STEP }),
  '+': (view) => zoomed(view, 1),
  '=': (view) => zoomed(view, 1),
  '-': (view) => zoomed(view, -1),
};

function fromMiddle(frame: Element, { clientX, clientY }: { clientX: number; clientY: number }): Spot {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

/** Drag, pinch, wheel and keys. Returns the handlers for the frame. */
export function useGestures(frame: RefObject<HTMLElement | null>, move: Move) {
  const fingers = useRef(new Map<number, Spot>());
  const dragging = useRef(false);

  // React's own wheel listener is passive, and could not keep the page still.
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
      const steps = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 60 : 250)));
      const around = fromMiddle(element, event);
      move((view) => zoomed(view, steps, around));
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [frame, move]);

  const lift = ({ pointerId }: PointerEvent) => void fingers.current.delete(pointerId);

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      if (!fingers.current.size) dragging.current = false;
      fingers.current.set(event.pointerId, fromMiddle(event.currentTarget, event));
    },
    onPointerMove(event: PointerEvent) {
      const from = fingers.current.get(event.pointerId);
      if (!from) return;
      const to = fromMiddle(event.currentTarget, event);
      if (!dragging.current && distance(from, to) < SLOP) return;
      dragging.current = true;
      // Capturing only now lets a tap reach its pin, and keeps a drag from ending in a click.
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.current.set(event.pointerId, to);
      const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
      const share = other ? 0.5 : 1;
      const by = { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
      move((view) => panned(view, by));
      if (!other) return;
      const steps = Math.log2(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)));
      move((view) => zoomed(view, steps, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 }));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onKeyDown(event: KeyboardEvent) {
      const change = KEYS[event.key];
      if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      move(change);
    },
  };
}
