import { useEffect, useMemo, useState } from 'react';
import type { Gazetteer } from '../../../shared/values/places/gazetteer';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { pointOf, REMOTE } from '../../../shared/values/places/place';
import { QUICK_PICKS } from '../../../shared/values/places/quick-picks';
import { useOptionalSession } from '../../session/session';

/** Undefined until it is wanted and loaded. Null when it could not be, and a place is then taken as typed. */
export function useGazetteer(wanted: boolean): Gazetteer | null | undefined {
  const [gazetteer, setGazetteer] = useState<Gazetteer | null>();
  const connection = useOptionalSession()?.connection;
  useEffect(() => {
    if (wanted) loadGazetteer().then(setGazetteer, () => setGazetteer(null));
  }, [wanted, connection]);
  return gazetteer;
}

/** The quick picks for an empty field, and otherwise the towns that the text may mean. */
export function usePlaceSuggestions(typed: string, inUse: boolean, allowRemote = false): string[] {
  const me = useOptionalSession()?.me;
  const gazetteer = useGazetteer(inUse);
  return useMemo(() => {
    const places = typed.trim()
      ? (gazetteer?.suggest(typed, me ? pointOf(me) : null) ?? [])
      : [REMOTE, ...QUICK_PICKS];
    return places.filter((place) => allowRemote || place !== REMOTE);
  }, [typed, gazetteer, me, allowRemote]);
}
