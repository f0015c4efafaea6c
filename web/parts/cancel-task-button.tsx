import { can } from '../../shared/tasks/lifecycle';
import type { Task } from '../../shared/tasks/task';
import { useSession } from '../data/session';
import { Button } from '../ui/button';
import { ConfirmWorkDialog } from './confirm-work-dialog';
import { useAccepting } from './use-accepting';
import { useDialog } from './use-dialog';

export function CancelTaskButton({ task }: { task: Task }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  const { shown, control, show } = useDialog();
  return (
    <>
      {can(task, 'cancel', userId) && (
        <Button variant="danger-ghost" size="sm" disabled={!!accepting} onClick={() => show()}>
          Cancel Task
        </Button>
      )}
      {shown && (
        <ConfirmWorkDialog
          key={shown.key}
          {...control}
          danger
          title="Cancel task"
          description="Are you sure you want to cancel this task?"
          confirmLabel="Cancel Task"
          cancelLabel="Keep Task"
          work={{ name: 'task.cancel', input: { taskId: task.id } }}
          about={task.title}
        >
          <p className="text-sm text-muted">
            It leaves the list of open tasks, and any pending bids are rejected.
          </p>
        </ConfirmWorkDialog>
      )}
    </>
  );
}
