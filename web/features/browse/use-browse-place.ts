import { useMemo } from 'react';
import { pointOf } from '../../../shared/values/places/place';
import { placeFilter, type PlaceFilter } from '../../../shared/values/places/place-filter';
import { useMe } from '../../session/session';
import { useGazetteer } from '../../domain/places/use-places';
import type { Filters } from '../../domain/search/use-browse-query';

export interface BrowsePlace {
  filter: PlaceFilter;
  /** The town that distances are measured from. */
  originName: string | null;
  /** The typed location cannot be understood until the gazetteer has loaded. */
  pending: boolean;
  /** The towns to choose between, when a distance needs to know which one was meant. */
  namesakes: string[];
  /** A distance was asked for, and there is nowhere to measure it from. */
  adrift: boolean;
}

export function useBrowsePlace({ location, miles, sort }: Filters): BrowsePlace {
  const me = useMe();
  const typed = location.trim();
  const gazetteer = useGazetteer(typed !== '');
  const measuring = miles !== null || sort === 'nearest';

  return useMemo(() => {
    const filter = placeFilter({ location: typed, miles }, pointOf(me), gazetteer?.find);
    const match = typed ? gazetteer?.find(typed) : undefined;
    const pending = typed !== '' && gazetteer === undefined;
    return {
      filter,
      originName: filter.origin && (match?.kind === 'found' ? match.label : me.location),
      pending,
      namesakes: measuring && match?.kind === 'ambiguous' ? match.options : [],
      adrift: measuring && !pending && !filter.origin,
    };
  }, [typed, miles, measuring, me, gazetteer]);
}
