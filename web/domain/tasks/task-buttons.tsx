import { Pencil } from 'lucide-react';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useSession } from '../../session/session';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';
import { EditTaskDialog } from './lazy-dialogs';
import { useAccepting } from './use-accepting';

export function EditTaskButton({ task }: { task: Task }) {
  const allowed = can(task, 'edit', useSession().userId);
  return (
    <DialogButton label={t('Edit Task')} icon={Pencil} allowed={allowed} disabled={!!useAccepting(task.id)}>
      {(control) => <EditTaskDialog {...control} task={task} />}
    </DialogButton>
  );
}

export function CancelTaskButton({ task }: { task: Task }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  return (
    <ConfirmWorkButton
      danger
      allowed={can(task, 'cancel', userId)}
      label={t('Cancel Task')}
      look={{ size: 'sm', disabled: !!accepting }}
      title={t('Cancel task')}
      description={t('Are you sure you want to cancel this task?')}
      cancelLabel={t('Keep Task')}
      work={{ name: 'task.cancel', input: { taskId: task.id } }}
      about={task.title}
    >
      <p className="text-sm text-muted">
        {t('It leaves the list of open tasks, and any pending bids are rejected.')}
      </p>
    </ConfirmWorkButton>
  );
}
