import { CircleAlert, CloudOff, UserRoundX } from 'lucide-react';
import { useSession } from '../../data/session';
import type { LookupState } from '../../data/use-lookup';
import { useQuery } from '../../data/use-query';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { SkeletonList } from '../../ui/skeleton';

interface MissingPersonProps {
  id: string;
  lookup: LookupState;
}

function Reason({ id, lookup }: MissingPersonProps) {
  const { connection, retry } = useSession();
  // Read again after the lookup, whose answer reaches the page a moment after the lookup ends.
  const absent = useQuery(async (replica) => !(await replica.rows('cards').get(id)), [id, lookup]);
  if (!absent || lookup === 'idle' || lookup === 'loading') {
    return <SkeletonList count={2} label="Loading profile..." />;
  }
  if (lookup === 'done') {
    return (
      <EmptyState
        icon={UserRoundX}
        title="Profile not found."
        text="The link may be wrong."
        action={<ButtonLink to="/browse-doers">Browse Doers</ButtonLink>}
      />
    );
  }
  return connection === 'offline' ? (
    <EmptyState
      icon={CloudOff}
      title="This profile is not on this device"
      text="It will be looked up as soon as the server can be reached."
      action={<Button onClick={retry}>Try again</Button>}
    />
  ) : (
    <EmptyState
      icon={CircleAlert}
      title="Error loading profile."
      text="The server did not give an answer."
      action={<Button onClick={() => window.location.reload()}>Try again</Button>}
    />
  );
}

export function MissingPerson(props: MissingPersonProps) {
  return (
    <Page title="Profile">
      <Reason {...props} />
    </Page>
  );
}
