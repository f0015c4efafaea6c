import { CloudOff, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg } from '../../../shared/values/words/message';
import { useAccount } from '../../session/account';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { t } from '../../words/t';
import type { BrowseKind } from './browse-kinds';
import { LoadingResults } from './loading-results';

const WORDS = {
  tasks: {
    noMatch: msg('No tasks found matching your criteria.'),
    noneYet: msg('Nothing is open just now. New tasks appear here as they are posted.'),
    showAll: msg('Show All Tasks'),
    notHere: msg('Tasks have not reached this device yet'),
  },
  doers: {
    noMatch: msg('No task doers found matching your criteria.'),
    noneYet: msg('Doers appear here as they join.'),
    showAll: msg('Show All Task Doers'),
    notHere: msg('Doers have not reached this device yet'),
  },
  creators: {
    noMatch: msg('No task creators found matching your criteria.'),
    noneYet: msg('Creators appear here as they join.'),
    showAll: msg('Show All Task Creators'),
    notHere: msg('Creators have not reached this device yet'),
  },
};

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
  const expired = useAccount().identity?.expired;
  const { noMatch, noneYet, showAll, notHere } = WORDS[kind];
  const advice = favourites
    ? t('Tap the heart on a doer to keep them here.')
    : t('Try other words, another place or fewer filters.');
  if (meta?.syncedAt) {
    return (
      <EmptyState
        icon={SearchX}
        title={t(noMatch)}
        text={onClear ? advice : t(noneYet)}
        action={onClear ? <Button onClick={onClear}>{t(showAll)}</Button> : emptyAction}
      />
    );
  }
  if (connection !== 'offline') return <LoadingResults kind={kind} />;
  return (
    <EmptyState
      icon={CloudOff}
      title={t(notHere)}
      text={
        expired
          ? t('They will load once you log in again.')
          : t('They will load as soon as the server can be reached.')
      }
      action={!expired && <Button onClick={retry}>{t('Try Again')}</Button>}
    />
  );
}
