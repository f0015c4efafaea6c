import { useMemo } from 'react';
import { browsePeople, PEOPLE_SORTS, type Directory, type PeopleQuery } from '../../../shared/people/browse';
import type { Card } from '../../../shared/people/card';
import { hasBlocked } from '../../../shared/people/profile';
import { useMe } from '../../data/session';
import { useQuery } from '../../data/use-query';
import { isSynced } from '../../store/stored';
import { ButtonLink } from '../../ui/button';
import { BrowseScreen } from './browse-screen';
import { CreatorCard } from './creator-card';
import { DoerCard } from './doer-card';
import { useBrowsePlace } from './use-browse-place';
import { useBrowseQuery, type FilterSet } from './use-browse-query';
import { useMergedRows } from './use-merged-rows';

const PEOPLE_FILTERS: FilterSet<PeopleQuery['sort']> = {
  sorts: PEOPLE_SORTS,
  defaultSort: 'rating',
  hasBudget: false,
};

const idOf = ({ id }: Card) => id;

function DirectoryPage({ directory }: { directory: Directory }) {
  const state = useBrowseQuery(PEOPLE_FILTERS);
  const { query } = state;
  const { blocked } = useMe();
  const place = useBrowsePlace(query);
  const held = useQuery(async (replica) => (await replica.rows('cards').toArray()).filter(isSynced), []);
  const { rows, beyond } = useMergedRows(directory, query, held);
  const found = useMemo(() => {
    const cards = rows?.filter(({ id }) => !hasBlocked({ blocked }, id)).map(({ view }) => view);
    return cards && browsePeople(directory, cards, query, place.filter);
  }, [directory, rows, query, place, blocked]);
  const PersonCard = directory === 'doers' ? DoerCard : CreatorCard;

  return (
    <BrowseScreen
      kind={directory}
      complete
      {...{ state, place, found, beyond, idOf }}
      emptyAction={<ButtonLink to="/browse">Browse Tasks</ButtonLink>}
    >
      {(card) => <PersonCard card={card} origin={place.filter.origin} />}
    </BrowseScreen>
  );
}

export const BrowseDoersPage = () => <DirectoryPage key="doers" directory="doers" />;

export const BrowseCreatorsPage = () => <DirectoryPage key="creators" directory="creators" />;
