import { useMemo } from 'react';
import { pointOf } from '../../../shared/values/places/place';
import { useMe } from '../../session/session';
import { useGazetteer } from '../../domain/places/use-places';
import type { Filters } from '../../domain/search/use-browse-query';

/** The town and distance that came along from another Browse tab, or else the user's town and alert radius. */
export function useMapArea({ location, miles }: Filters) {
  const me = useMe();
  const gazetteer = useGazetteer(location !== '');

  return useMemo(() => {
    const match = location ? gazetteer?.find(location) : undefined;
    const town = match?.kind === 'found' ? match : { label: me.location, point: pointOf(me) };
    return town.point && { name: town.label, centre: town.point, miles: miles ?? me.notificationRadius };
  }, [location, miles, gazetteer, me]);
}
