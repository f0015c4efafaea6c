import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LIMITS } from '../../../shared/model/limits';
import { pointOf } from '../../../shared/places/place';
import { MAX_MILES } from '../../../shared/places/place-filter';
import { useMe } from '../../data/session';
import { useGazetteer } from '../../parts/use-places';

/** The town and distance that came along from another Browse tab, or else the user's town and alert radius. */
export function useMapArea() {
  const me = useMe();
  const [params] = useSearchParams();
  const location = (params.get('location') ?? '').slice(0, LIMITS.search);
  const asked = Number(params.get('miles'));
  const miles = asked > 0 ? Math.min(asked, MAX_MILES) : null;
  const gazetteer = useGazetteer(location !== '');

  const circle = useMemo(() => {
    const match = location ? gazetteer?.find(location) : undefined;
    const town = match?.kind === 'found' ? match : { label: me.location, point: pointOf(me) };
    return town.point && { name: town.label, centre: town.point, miles: miles ?? me.notificationRadius };
  }, [location, miles, gazetteer, me]);
  return { location, miles, circle };
}
