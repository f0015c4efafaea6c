import { CircleSlash, SearchX, Timer } from 'lucide-react';
import { readTurns } from '../../domain/invitations/turns';
import { RefusedWork } from '../../domain/not-sent/not-sent-card';
import { LookupFailure } from '../../queries/lookup-failure';
import type { LookupState } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { UnsentBid } from './unsent-bid';

function Reason({ id, lookup }: { id: string; lookup: LookupState }) {
  // Read again after the lookup, whose answer reaches the page a moment after the lookup ends.
  const absent = useQuery(async (replica) => !(await replica.rows('tasks').get(id)), [id, lookup]);
  const turn = useQuery((replica) => readTurns(replica, id), [id])?.[0];
  if (turn?.position === 0) {
    const declined = turn.status === 'declined';
    return (
      <EmptyState
        icon={declined ? CircleSlash : Timer}
        title={declined ? t('You declined this task') : t('Your time to answer ran out')}
        text={t('It is no longer offered to you.')}
        action={<ButtonLink to="/browse">{t('See Open Tasks')}</ButtonLink>}
      />
    );
  }
  if (!absent || lookup === 'idle' || lookup === 'loading') return <SkeletonList count={2} />;
  if (lookup === 'done') {
    return (
      <EmptyState
        icon={SearchX}
        title={t('Task not found.')}
        text={t('The link may be wrong, or the task is private, or it is no longer offered to you.')}
        action={<ButtonLink to="/browse">{t('See Open Tasks')}</ButtonLink>}
      />
    );
  }
  return <LookupFailure kind="task" />;
}

export function MissingTask({ id, lookup }: { id: string; lookup: LookupState }) {
  return (
    <Page title={t('Task')} width="medium" back={{ to: '/browse', label: t('Browse Tasks') }}>
      <RefusedWork taskId={id} />
      <Reason id={id} lookup={lookup} />
      <UnsentBid taskId={id} />
    </Page>
  );
}
