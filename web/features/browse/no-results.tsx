import { CloudOff, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { t } from '../../words/t';
import { BROWSE_KINDS, type BrowseKind } from './browse-kinds';
import { LoadingResults } from './loading-results';

interface NoResultsProps {
  kind: BrowseKind;
  /** Null when no filter is set. */
  onClear: (() => void) | null;
  favourites?: boolean;
  emptyAction: ReactNode;
}

/** Finding nothing means that there is nothing only once the first sync has ended. */
export function NoResults({ kind, onClear, favourites, emptyAction }: NoResultsProps) {
  const { meta, connection, retry } = useSession();
  const { noun, tab, noneYet } = BROWSE_KINDS[kind];
  const advice = favourites
    ? t('Tap the heart on a doer to keep them here.')
    : t('Try other words, another place or fewer filters.');
  if (meta?.syncedAt) {
    return (
      <EmptyState
        icon={SearchX}
        title={`No ${noun}s found matching your criteria.`}
        text={onClear ? advice : noneYet}
        action={onClear ? <Button onClick={onClear}>Show all {noun}s</Button> : emptyAction}
      />
    );
  }
  if (connection !== 'offline') return <LoadingResults kind={kind} />;
  return (
    <EmptyState
      icon={CloudOff}
      title={`${tab} have not reached this device yet`}
      text={t('They will load as soon as the server can be reached.')}
      action={<Button onClick={retry}>{t('Try again')}</Button>}
    />
  );
}
