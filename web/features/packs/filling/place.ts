import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { placeFocus } from '../../../ui/browser/place-focus';
import { useAddress } from '../../../ui/browser/use-address';

/** The section or item that the doer is at. It is in the address, since a phone's camera can cost the page its life. */
export function usePlace(): [at: string | null, goTo: (partId: string) => void] {
  const [query, setQuery] = useAddress();
  return [query.get('at'), (at) => setQuery({ at })];
}

export const partOnPage = (partId: string) => document.querySelector<HTMLElement>(`[data-part="${partId}"]`);

/** Returns the props for a part's element, which is brought into view whenever the doer goes there. */
export function useArrival(partId: string) {
  const [at] = usePlace();
  const { key } = useLocation();
  const visit = at === partId && key;
  useEffect(() => {
    if (!visit) return;
    partOnPage(partId)?.scrollIntoView({ block: 'start' });
    // The bar of sections keeps the focus, for the next press.
    if (!document.activeElement?.closest('nav')) placeFocus(() => partOnPage(partId));
  }, [visit, partId]);
  return { 'data-part': partId };
}
