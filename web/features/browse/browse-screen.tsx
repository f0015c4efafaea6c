import { useMemo, useRef, type ReactNode } from 'react';
import { BrowseFrame } from '../../domain/search/browse-frame';
import { CLEARED, isFiltered, type BrowseState, type Filters } from '../../domain/search/use-browse-query';
import type { Beyond } from '../../domain/search/use-merged-rows';
import { useFirstSync } from '../../session/session';
import { deferred } from '../../ui/loading/deferred';
import { t } from '../../words/t';
import { BROWSE_KINDS, type BrowseKind } from './browse-kinds';
import { LoadingResults } from './loading-results';
import { PlaceNotice } from './place-notice';
import { ResultList } from './result-list';
import type { BrowsePlace } from './use-browse-place';

/** As tall as the bar of filters, so that the first cards stay where they are. */
const FiltersToCome = () => <div className="h-12 rounded-control border bg-surface lg:col-start-2" />;

/** As many as a phone shows at once. */
const ROWS_BEFORE_PROMPT = 3;

const BrowseFilters = deferred(() => import('./browse-filters'), 'BrowseFilters', FiltersToCome);
const CoverageNote = deferred(() => import('./coverage-note'), 'CoverageNote');
const NoResults = deferred(() => import('./no-results'), 'NoResults', LoadingResults);

interface BrowseScreenProps<Row> {
  kind: BrowseKind;
  state: BrowseState<string>;
  place: BrowsePlace;
  /** Undefined while the device is being read. */
  found: Row[] | undefined;
  /** How many were found, if some of them share a row. */
  total?: number;
  /** False while `found` is only the first cards. */
  complete: boolean;
  beyond: Beyond;
  idOf: (row: Row) => string;
  /** Where to go when there is nothing at all. */
  emptyAction: ReactNode;
  /** A request that can wait until the first results have been seen. */
  prompt?: ReactNode;
  children: (row: Row) => ReactNode;
}

const countLabel = (count: number, more: boolean, kind: BrowseKind) =>
  t(BROWSE_KINDS[kind][more ? 'foundSoFar' : 'found'], { count });

export function BrowseScreen<Row>(props: BrowseScreenProps<Row>) {
  const { kind, state, place, found, complete, beyond, idOf, prompt } = props;
  const { title, tab, grid, cardHeight } = BROWSE_KINDS[kind];
  const firstSync = useFirstSync();
  const column = useRef<HTMLDivElement>(null);
  // Both sides sort alike, so the list has no gaps down to the last row that the server named.
  const lastAnswered = useMemo(
    () => (found && beyond.ids.size ? found.findLastIndex((row) => beyond.ids.has(idOf(row))) : -1),
    [found, beyond.ids, idOf],
  );

  const count =
    found && complete ? countLabel(props.total ?? found.length, beyond.more || firstSync, kind) : '';

  function change(changed: Partial<Filters>) {
    state.change(changed);
    // The panel stays in view on a wide screen, and new results are read from their start.
    if (column.current && column.current.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  function results() {
    if (found?.length) {
      const beforePrompt = found[ROWS_BEFORE_PROMPT - 1] ?? found.at(-1);
      return (
        <ResultList
          label={t(tab)}
          rows={found}
          {...{ idOf, grid, cardHeight, complete }}
          endIndex={lastAnswered}
          onEnd={complete ? beyond.loadMore : null}
        >
          {(row) => (
            <>
              {props.children(row)}
              {row === beforePrompt && <div className="border-t p-3 empty:hidden">{prompt}</div>}
            </>
          )}
        </ResultList>
      );
    }
    if (place.namesakes.length) return null;
    if (!found || !complete || place.pending || beyond.state === 'loading')
      return <LoadingResults kind={kind} />;
    const onClear = isFiltered(state.query) ? () => change(CLEARED) : null;
    return (
      <>
        {prompt}
        <NoResults
          kind={kind}
          onClear={onClear}
          favourites={state.query.favourites}
          emptyAction={props.emptyAction}
        />
      </>
    );
  }

  return (
    <BrowseFrame title={t(title)} where={state.fields} count={count}>
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-2 sm:gap-y-4 lg:grid-cols-[16rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr]">
        <BrowseFilters kind={kind} state={{ ...state, change }} originName={place.originName} count={count} />
        <div ref={column} className="flex flex-col gap-2 sm:gap-4 lg:col-start-2">
          <CoverageNote kind={kind} beyond={beyond} />
          <PlaceNotice place={place} onPick={(location) => change({ location })} />
          {results()}
          {Boolean(found?.length) && beyond.more && beyond.state !== 'failed' && (
            <p className="text-center text-sm text-muted">
              {beyond.state === 'loading' || beyond.loadMore
                ? t('Loading more...')
                : t('There are more. Narrow the search to see them.')}
            </p>
          )}
        </div>
      </div>
    </BrowseFrame>
  );
}
