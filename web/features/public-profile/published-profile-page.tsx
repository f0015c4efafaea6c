import { UserRoundX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { tidyHandle } from '../../../shared/domain/public-pages/handle';
import { profilePath } from '../../domain/people/profile-path';
import { PublicAddress } from '../../domain/public-pages/public-address';
import { useFetched } from '../../queries/use-fetched';
import { useQuery } from '../../queries/use-query';
import { ButtonLink } from '../../ui/button';
import { MessagePage } from '../../ui/empty-state';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { Redirect } from '../../ui/browser/redirect';

function FromServer({ handle }: { handle: string }) {
  const { data, error } = useFetched<{ id: string }>(`/api/public-profiles/${encodeURIComponent(handle)}`);
  if (data) return <Redirect to={profilePath(data.id)} />;
  if (!error) return <PageSkeleton />;
  return (
    <MessagePage
      icon={UserRoundX}
      title={t('This profile could not be opened')}
      text={error}
      action={<ButtonLink to="/browse-doers">{t('Browse Doers')}</ButtonLink>}
    />
  );
}

function ToProfile({ handle }: { handle: string }) {
  const id = useQuery(
    async (replica) =>
      (await replica.rows('cards').toArray()).find(({ view }) => handle && view.handle === handle)?.id ??
      null,
    [handle],
  );
  if (id === undefined) return <PageSkeleton />;
  return id ? <Redirect to={profilePath(id)} /> : <FromServer handle={handle} />;
}

export function PublishedProfilePage() {
  const { handle = '' } = useParams();
  return (
    <PublicAddress>
      <ToProfile handle={tidyHandle(handle)} />
    </PublicAddress>
  );
}
