import { Timer } from 'lucide-react';
import { useQuery } from '../../queries/use-query';
import { confirmed } from '../../replica/stored';
import { useSession } from '../../session/session';
import { useNow } from '../../session/use-now';
import { Notice } from '../../ui/notice';
import { TitledCard } from '../../ui/titled-card';
import type { TaskRows } from '../tasks/task-rows';
import { momentLabel } from '../time/date-labels';
import { TurnList } from './turn-list';
import { readTurns } from './turns';

export function StandingOrderCard({ rows: { task } }: { rows: TaskRows }) {
  const { userId } = useSession();
  const now = useNow();
  const turns = useQuery((replica) => readTurns(replica, task.id), [task.id]);
  const { offerEndsAt, invitedDoerId, status } = task.view;
  const until = offerEndsAt && offerEndsAt > now ? momentLabel(offerEndsAt, now) : null;

  if (invitedDoerId === userId) {
    return (
      until && (
        <Notice tone="info" icon={Timer} title={`Held for you until ${until}`}>
          Your answer must reach the server by then, so find a signal in time.
        </Notice>
      )
    );
  }

  const last = turns?.at(-1);
  const reachedEveryone = status === 'open' && last?.doerId === null && last.status === 'offered';
  if (!turns || !last || !(offerEndsAt || reachedEveryone)) return null;

  function current() {
    if (!confirmed(task)) return 'Their turn starts once the task is sent';
    return until ? `Their turn until ${until}` : 'Their turn has ended';
  }

  return (
    <TitledCard title="Standing order">
      <TurnList turns={turns} current={current()} />
      {last.doerId && <p className="text-sm text-muted">If nobody takes it, the task closes.</p>}
    </TitledCard>
  );
}
