import { useEffect, useState } from 'react';

/** True from just after the first frame in which `ready` was. For work that must not hold up that frame. */
export function usePainted(ready: boolean): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    if (!ready) return;
    // A hidden page has no frames.
    const soon = () => setTimeout(setPainted, 0, true);
    if (document.hidden) soon();
    else requestAnimationFrame(soon);
  }, [ready]);
  return painted;
}
