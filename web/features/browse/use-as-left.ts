import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { Replica } from '../../replica/replica';
import { useSession } from '../../session/session';
import type { OpenListing } from './use-listings';

const lastShown = new WeakMap<Replica, { entry: string; found: OpenListing[] }>();

/** On the way back, the list as it was left, for the frames until it has been read and sorted again. */
export function useAsLeft(found: OpenListing[] | undefined, whole: boolean): OpenListing[] | undefined {
  const { replica } = useSession();
  const entry = useLocation().key;
  const [left, setLeft] = useState(() => lastShown.get(replica));
  if (left && (whole || left.entry !== entry)) setLeft(undefined);
  useEffect(() => {
    if (whole && found) lastShown.set(replica, { entry, found });
  }, [replica, entry, found, whole]);
  return left?.found;
}
