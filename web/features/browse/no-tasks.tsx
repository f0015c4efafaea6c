import { CloudOff, Plus, SearchX } from 'lucide-react';
import { mayPost } from '../../../shared/people/profile';
import { useMe, useSession } from '../../data/session';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/skeleton';

const TITLE = 'No tasks found matching your criteria.';

export function LoadingTasks() {
  return <SkeletonList count={6} label="Loading tasks..." />;
}

export function NoMatches({ onClear }: { onClear: () => void }) {
  return (
    <EmptyState
      icon={SearchX}
      title={TITLE}
      text="Try another place, category or budget."
      action={<Button onClick={onClear}>Show all tasks</Button>}
    />
  );
}

/** An empty replica means an empty marketplace only once the first sync has ended. */
export function NoTasks() {
  const { meta, connection, retry } = useSession();
  const me = useMe();
  if (meta?.syncedAt) {
    return (
      <EmptyState
        icon={SearchX}
        title={TITLE}
        text="Nothing is open just now. New tasks appear here as they are posted."
        action={
          mayPost(me) ? (
            <ButtonLink to="/post-task" icon={Plus}>
              Post a New Task
            </ButtonLink>
          ) : (
            <ButtonLink to="/my-tasks-and-bids" variant="secondary">
              See your bids
            </ButtonLink>
          )
        }
      />
    );
  }
  if (connection !== 'offline') return <LoadingTasks />;
  return (
    <EmptyState
      icon={CloudOff}
      title="Tasks have not reached this device yet"
      text="They will load as soon as the server can be reached."
      action={<Button onClick={retry}>Try again</Button>}
    />
  );
}
