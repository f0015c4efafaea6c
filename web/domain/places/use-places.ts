import { useMemo } from 'react';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { pointOf, REMOTE } from '../../../shared/values/places/place';
import { QUICK_PICKS } from '../../../shared/values/places/quick-picks';
import { useOptionalSession } from '../../session/session';
import { useLoaded } from '../../session/use-loaded';

/** Without it, a place is taken as typed. */
export const useGazetteer = (wanted: boolean) => useLoaded(loadGazetteer, wanted);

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
