import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { ConfirmWorkButton } from '../../mutations/confirm-work-button';
import { useAccepting } from './use-accepting';

export function CancelTaskButton({ task }: { task: Task }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  return (
    <ConfirmWorkButton
      danger
      allowed={can(task, 'cancel', userId)}
      label="Cancel Task"
      look={{ size: 'sm', disabled: !!accepting }}
      title="Cancel task"
      description="Are you sure you want to cancel this task?"
      cancelLabel="Keep Task"
      work={{ name: 'task.cancel', input: { taskId: task.id } }}
      about={task.title}
    >
      <p className="text-sm text-muted">
        It leaves the list of open tasks, and any pending bids are rejected.
      </p>
    </ConfirmWorkButton>
  );
}
