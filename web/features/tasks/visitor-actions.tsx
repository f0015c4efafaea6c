import { MessageCircle } from 'lucide-react';
import { isLive } from '../../../shared/bids/bid';
import { can } from '../../../shared/tasks/lifecycle';
import { useSession } from '../../data/session';
import { PersonLine } from '../../parts/person-line';
import { threadPath } from '../../parts/thread-path';
import { Button, ButtonLink } from '../../ui/button';
import type { TaskRows } from './use-task-rows';

export function VisitorActions({ rows, onBid }: { rows: TaskRows; onBid: () => void }) {
  const { userId } = useSession();
  const task = rows.task.view;
  const open = can(task, 'bid', userId);
  const hasLiveBid = rows.bids.some(({ view }) => isLive(view));
  return (
    <div className="flex flex-col gap-4 border-t pt-4">
      <PersonLine person={task.creator} />
      {!open && !hasLiveBid && <p className="text-sm text-muted">This task is no longer taking bids.</p>}
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {open && !hasLiveBid && <Button onClick={onBid}>Place a Bid</Button>}
        {open && (
          <ButtonLink variant="secondary" icon={MessageCircle} to={threadPath(task.creatorId, task.id)}>
            Message Task Creator
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
