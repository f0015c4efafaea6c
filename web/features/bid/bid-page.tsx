import { SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { readBidRows } from '../../domain/tasks/task-rows';
import { useQuery } from '../../queries/use-query';
import { useFirstSync, useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { BidScreen } from './bid-screen';

export function BidPage() {
  const { id = '' } = useParams();
  const offline = useSession().connection === 'offline';
  const arriving = useFirstSync();
  // A user's own feed holds every bid that they may see, so there is nothing to look up.
  const found = useQuery((replica) => readBidRows(replica, id), [id]);
  if (found) return <BidScreen key={id} {...found} />;

  return (
    <Page title={t('Bid Details')} width="medium">
      {found === undefined || arriving ? (
        <SkeletonList count={2} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={t('Bid not found')}
          text={
            offline
              ? t('It is not on this device. If it is new, it will appear once the server can be reached.')
              : t('The link may be wrong. A bid is seen only by its doer and the task creator.')
          }
          action={<ButtonLink to="/my-tasks-and-bids">{t('Back to My Tasks & Bids')}</ButtonLink>}
        />
      )}
    </Page>
  );
}
