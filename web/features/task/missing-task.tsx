import { CircleAlert, CircleSlash, CloudOff, SearchX, Timer } from 'lucide-react';
import { useSession } from '../../session/session';
import type { LookupState } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { RefusedWork } from '../../domain/not-sent/refused-work';
import { readTurns } from '../../domain/invitations/read-turns';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { SkeletonList } from '../../ui/skeleton';
import { UnsentBid } from './unsent-bid';

function Reason({ id, lookup }: { id: string; lookup: LookupState }) {
  const { connection, retry } = useSession();
  // Read again after the lookup, whose answer reaches the page a moment after the lookup ends.
  const absent = useQuery(async (replica) => !(await replica.rows('tasks').get(id)), [id, lookup]);
  const turn = useQuery((replica) => readTurns(replica, id), [id])?.[0];
  if (turn?.position === 0) {
    const declined = turn.status === 'declined';
    return (
      <EmptyState
        icon={declined ? CircleSlash : Timer}
        title={declined ? 'You declined this task' : 'Your time to answer ran out'}
        text="It is no longer offered to you."
        action={<ButtonLink to="/browse">See open tasks</ButtonLink>}
      />
    );
  }
  if (!absent || lookup === 'idle' || lookup === 'loading') return <SkeletonList count={2} />;
  if (lookup === 'done') {
    return (
      <EmptyState
        icon={SearchX}
        title="Task not found."
        text="The link may be wrong, or the task is private, or it is no longer offered to you."
        action={<ButtonLink to="/browse">See open tasks</ButtonLink>}
      />
    );
  }
  return connection === 'offline' ? (
    <EmptyState
      icon={CloudOff}
      title="This task is not on this device"
      text="It will be looked up as soon as the server can be reached."
      action={<Button onClick={retry}>Try again</Button>}
    />
  ) : (
    <EmptyState
      icon={CircleAlert}
      title="Error loading task."
      text="The server did not give an answer."
      action={<Button onClick={() => window.location.reload()}>Try again</Button>}
    />
  );
}

export function MissingTask({ id, lookup }: { id: string; lookup: LookupState }) {
  return (
    <Page title="Task" width="medium" back={{ to: '/browse', label: 'Browse Tasks' }}>
      <RefusedWork taskId={id} />
      <Reason id={id} lookup={lookup} />
      <UnsentBid taskId={id} />
    </Page>
  );
}
