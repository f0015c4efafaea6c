import { useEffect, useState, useSyncExternalStore } from 'react';

let count = 0;
const listeners = new Set<() => void>();

function add(step: number) {
  count += step;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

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
  const covered = useSyncExternalStore(subscribe, () => count > 0);
  const [held, setHeld] = useState({ covered, value });
  if (held.covered !== covered) setHeld({ covered, value });
  return covered && held.covered ? held.value : value;
}
