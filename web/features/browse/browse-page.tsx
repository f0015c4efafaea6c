import { ChevronDown, ChevronUp, Plus } from 'lucide-react';
import { Suspense, useMemo } from 'react';
import { mayPost } from '../../../shared/domain/people/person';
import { browse } from '../../../shared/domain/search/tasks';
import type { Task } from '../../../shared/domain/tasks/task';
import { asTyped } from '../../../shared/values/search/search';
import { PlaceBidDialog } from '../../domain/bids/lazy-dialogs';
import { TASK_FILTERS, useBrowseQuery } from '../../domain/search/use-browse-query';
import { useMe } from '../../session/session';
import { useLoaded } from '../../session/use-loaded';
import { Button, ButtonLink } from '../../ui/button';
import { useDialog } from '../../ui/overlays/use-dialog';
import { useOwnCategories } from '../../words/language';
import { placeName } from '../../words/names';
import { t } from '../../words/t';
import { BrowseScreen } from './browse-screen';
import { AskForTown } from './place-notice';
import { TaskCard } from './task-card';
import { useAsLeft } from './use-as-left';
import { useBrowsePlace } from './use-browse-place';
import { toggleBatch, useFoldedBatches, type FoldedListing } from './use-folded-batches';
import { useListings, type OpenListing } from './use-listings';

const idOf = ({ task }: OpenListing) => task.id;

/** The words of every language are kept out of the first script. */
const loadSpellings = () => import('../../../shared/values/search/spellings');

function WhileNothingIsOpen() {
  return mayPost(useMe()) ? (
    <ButtonLink to="/post-task" icon={Plus}>
      {t('Post a New Task')}
    </ButtonLink>
  ) : (
    <ButtonLink to="/notifications?tab=preferences">{t('Choose Your Alerts')}</ButtonLink>
  );
}

function RestOfBatch({ rest: { batchId, towns, count, shown } }: Required<Pick<FoldedListing, 'rest'>>) {
  const more =
    towns.length > 1
      ? t('Show {count, number} More in {towns, number} Towns', { count, towns: towns.length })
      : t('Show {count, number} More in {town}', { count, town: placeName(towns[0] ?? '') });
  return (
    <div className="-ms-3 -mt-1.5 px-(--gutter) pb-0.5 sm:px-5">
      <Button
        variant="ghost"
        size="sm"
        icon={shown ? ChevronUp : ChevronDown}
        aria-expanded={shown}
        onClick={() => toggleBatch(batchId)}
      >
        {shown ? t('Show Fewer') : more}
      </Button>
    </div>
  );
}

export function BrowsePage() {
  const state = useBrowseQuery(TASK_FILTERS);
  const { query } = state;
  const place = useBrowsePlace(query);
  const { listings, complete: allRead, beyond } = useListings(query);
  const spellings = useLoaded(loadSpellings, query.search !== '');
  const categories = useOwnCategories();
  const spell = useMemo(() => spellings?.spellingsIn(categories) ?? asTyped, [spellings, categories]);
  const complete = allRead && (!query.search || spellings !== undefined);
  const found = useMemo(
    () => listings && browse(listings, query, place.filter, spell),
    [listings, query, place, spell],
  );
  const left = useAsLeft(found, complete && (beyond.state !== 'loading' || beyond.ids.size > 0));
  const rows = useFoldedBatches(left ?? found);
  // Held here rather than in a card, which goes when its task is assigned.
  const { shown, control, show } = useDialog<Task>();

  return (
    <>
      <BrowseScreen
        kind="tasks"
        {...{ state, place, beyond, idOf }}
        found={rows}
        total={(left ?? found)?.length}
        complete={complete || left !== undefined}
        emptyAction={<WhileNothingIsOpen />}
        prompt={!place.adrift && <AskForTown />}
      >
        {(listing: FoldedListing) => (
          <>
            <TaskCard listing={listing} origin={place.filter.origin} onBid={show} />
            {listing.rest && <RestOfBatch rest={listing.rest} />}
          </>
        )}
      </BrowseScreen>
      <Suspense>{shown && <PlaceBidDialog key={shown.key} {...control} task={shown.subject} />}</Suspense>
    </>
  );
}
