import { useEffect, useState } from 'react';
import { createStore, useStore } from './store';

const count = createStore(0);
const add = (step: number) => count.set(count.get() + step);

/** For a dialog with something to type in it. */
export function useCountAsOpen(open: boolean): void {
  useEffect(() => {
    if (!open) return;
    add(1);
    return () => add(-1);
  }, [open]);
}

/** A value as it was before a form was opened over it, for whatever would otherwise take that form away. */
export function useHeldUnderDialog<T>(value: T): T {
  const covered = useStore(count) > 0;
  const [held, setHeld] = useState({ covered, value });
  if (held.covered !== covered) setHeld({ covered, value });
  return covered && held.covered ? held.value : value;
}
