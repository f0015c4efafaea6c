import { Globe, Handshake, Hourglass } from 'lucide-react';
import { isLive } from '../../../shared/domain/bids/bid';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { isDue } from '../../../shared/domain/tasks/timers';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useWork } from '../../mutations/use-work';
import { views } from '../../queries/rows';
import { useSession } from '../../session/session';
import { useNow } from '../../session/use-now';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/use-dialog';
import type { TaskRows } from '../tasks/task-rows';
import { useAccepting } from '../tasks/use-accepting';
import { TakeDialog } from './take-dialog';

export function InvitationActions({ rows, onBid }: { rows: TaskRows; onBid: () => void }) {
  const { userId } = useSession();
  const task = rows.task.view;
  const { shown, control, show } = useDialog<Task>();
  const accepting = useAccepting(task.id);
  const taking = useWork({ kind: 'task', id: task.id })?.waiting.some(({ name }) => name === 'task.take');
  const lapsed = isDue(task.offerEndsAt, useNow()) && task.invitedDoerId === userId;
  const may = (action: TaskAction) => taking === false && !lapsed && can(task, action, userId);
  const hasBid = views(rows.bids).some(isLive);
  const input = { taskId: task.id };

  return (
    <>
      {taking && (
        <Badge tone="warning" icon={Hourglass}>
          Take pending: not yet confirmed
        </Badge>
      )}
      {may('take') && (
        <Button variant={hasBid ? 'secondary' : 'primary'} icon={Handshake} onClick={() => show(task)}>
          Take Task
        </Button>
      )}
      {may('take') && !hasBid && (
        <Button variant="secondary" onClick={onBid}>
          Bid Another Price
        </Button>
      )}
      <ConfirmWorkButton
        danger
        allowed={may('decline')}
        label="Decline"
        title="Decline this invitation?"
        description={`${task.offerEndsAt ? 'The task is no longer offered to you' : 'The task closes'}, and its creator sees that you declined.`}
        work={{ name: 'task.decline', input }}
        about={task.title}
      />
      <ConfirmWorkButton
        allowed={may('publish')}
        label="Make Public"
        look={{ variant: 'secondary', icon: Globe, disabled: !!accepting }}
        title="Make this task public?"
        description={`${task.offerEndsAt ? 'This ends the standing order. ' : ''}Any doer can then see it and bid. It cannot be made private again. The address stays private.`}
        work={{ name: 'task.publish', input }}
        about={task.title}
      />
      {shown && (
        <TakeDialog key={shown.key} {...control} seen={shown.subject} latest={task} onReview={show} />
      )}
    </>
  );
}
