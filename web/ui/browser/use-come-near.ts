import { useCallback, useState, type RefCallback } from 'react';

/** Whether an element has been within two windows' height of the window. Give it the ref. */
export function useComeNear(): [boolean, RefCallback<Element>] {
  const [near, setNear] = useState(false);
  const ref = useCallback((element: Element) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setNear(true);
      },
      { rootMargin: '200% 0px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [near, ref];
}
