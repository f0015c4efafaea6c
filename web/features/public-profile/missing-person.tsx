import { CircleAlert, CloudOff, EyeOff, UserRoundX } from 'lucide-react';
import { fullName } from '../../../shared/domain/people/profile';
import { ID_PATTERN } from '../../../shared/values/input/id';
import { useSession } from '../../session/session';
import { useLookup, type LookupState } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { threadPath } from '../../domain/chat/thread-path';
import { BlockedNotice } from '../../domain/trust/blocked-notice';
import { PersonMenu } from '../../domain/trust/person-menu';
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
  const naming = useLookup(absent && ID_PATTERN.test(id) ? { kind: 'name', id } : null);
  const name = useQuery(
    async (replica) => {
      const row = await replica.rows('names').get(id);
      return row ? fullName(row.view) : null;
    },
    [id, naming],
  );
  if (!absent || name === undefined || naming === 'loading' || lookup === 'idle' || lookup === 'loading') {
    return <SkeletonList count={2} label="Loading profile..." />;
  }
  if (lookup === 'done') {
    return name ? (
      <EmptyState
        icon={EyeOff}
        title={`${name} keeps their profile private`}
        action={
          <>
            <ButtonLink to={threadPath(id)}>Message</ButtonLink>
            <PersonMenu personId={id} name={name} />
          </>
        }
      />
    ) : (
      <EmptyState
        icon={UserRoundX}
        title="Profile not found."
        text="The link may be wrong, or the account is no longer active."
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
      <BlockedNotice personId={props.id} />
      <Reason {...props} />
    </Page>
  );
}
