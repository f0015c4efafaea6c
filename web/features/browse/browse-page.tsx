import { Plus } from 'lucide-react';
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

function RestOfBatch({ rest }: Required<Pick<FoldedListing, 'rest'>>) {
  return (
    <div className="px-(--gutter) pb-2 sm:px-5">
      <Button
        variant="secondary"
        size="sm"
        className="w-full"
        aria-expanded={rest.shown}
        onClick={() => toggleBatch(rest.batchId)}
      >
        {rest.shown ? t('Show Fewer') : t('Show {count, number} More Posted with It', { count: rest.count })}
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
            <TaskCard listing={listing} origin={place.filter.origin} onBid={() => show(listing.task)} />
            {listing.rest && <RestOfBatch rest={listing.rest} />}
          </>
        )}
      </BrowseScreen>
      <Suspense>{shown && <PlaceBidDialog key={shown.key} {...control} task={shown.subject} />}</Suspense>
    </>
  );
}
