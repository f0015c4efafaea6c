import { useMemo } from 'react';
import type { Card } from '../../../shared/domain/people/card';
import { hasBlocked, mayPost } from '../../../shared/domain/people/person';
import { browsePeople, type Directory, type PeopleQuery } from '../../../shared/domain/search/people';
import { spellingsIn } from '../../../shared/values/search/spellings';
import { PEOPLE_SORT_NAMES } from '../../domain/search/filter-words';
import { useBrowseQuery, type FilterSet } from '../../domain/search/use-browse-query';
import { useMergedRows } from '../../domain/search/use-merged-rows';
import { useQuery } from '../../queries/use-query';
import { isSynced } from '../../replica/stored';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { useCategories } from '../../words/categories';
import { t } from '../../words/t';
import { BrowseScreen } from './browse-screen';
import { CreatorCard, DoerCard, NamedFavourite } from './directory-cards';
import { onlyFavourites, type Favourite } from './favourites';
import { useBrowsePlace } from './use-browse-place';

const PEOPLE_FILTERS: FilterSet<PeopleQuery['sort']> = {
  sorts: PEOPLE_SORT_NAMES,
  defaultSort: 'rating',
  hasBudget: false,
};

const DOER_FILTERS = { ...PEOPLE_FILTERS, hasLanguage: true };

const WITH_FAVOURITES = { ...DOER_FILTERS, hasFavourites: true };

const idOf = ({ id }: Card | Favourite) => id;

function DirectoryPage({ directory }: { directory: Directory }) {
  const me = useMe();
  const forDoers = mayPost(me) ? WITH_FAVOURITES : DOER_FILTERS;
  const state = useBrowseQuery(directory === 'doers' ? forDoers : PEOPLE_FILTERS);
  const { query } = state;
  const { blocked, favourites } = me;
  const place = useBrowsePlace(query);
  const held = useQuery(async (replica) => (await replica.rows('cards').toArray()).filter(isSynced), []);
  const { rows, beyond } = useMergedRows(directory, query, held);
  const categories = useCategories();
  const found = useMemo(() => {
    const cards = rows?.filter(({ id }) => !hasBlocked({ blocked }, id)).map(({ view }) => view);
    if (!cards) return undefined;
    const matching = browsePeople(directory, cards, query, place.filter, spellingsIn(categories));
    return query.favourites ? onlyFavourites(favourites, cards, matching, query) : matching;
  }, [directory, rows, query, place, blocked, favourites, categories]);
  const PersonCard = directory === 'doers' ? DoerCard : CreatorCard;

  return (
    <BrowseScreen
      kind={directory}
      complete
      {...{ state, place, found, beyond, idOf }}
      emptyAction={<ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>}
    >
      {(row) =>
        'standing' in row ? (
          <PersonCard card={row} origin={place.filter.origin} category={query.category} />
        ) : (
          <NamedFavourite favourite={row} />
        )
      }
    </BrowseScreen>
  );
}

export const BrowseDoersPage = () => <DirectoryPage key="doers" directory="doers" />;

export const BrowseCreatorsPage = () => <DirectoryPage key="creators" directory="creators" />;
