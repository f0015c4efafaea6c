import { Pencil } from 'lucide-react';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useSession } from '../../session/session';
import { DialogButton } from '../../ui/overlays/dialog-button';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { EditTaskDialog } from './lazy-dialogs';
import { useAccepting } from './use-accepting';

export function EditTaskButton({ task, quiet }: { task: Task; quiet?: boolean }) {
  const allowed = can(task, 'edit', useSession().userId);
  return (
    <DialogButton
      label={t('Edit Task')}
      {...(quiet ? { variant: 'ghost' } : { icon: Pencil })}
      allowed={allowed}
      disabled={!!useAccepting(task.id)}
    >
      {(control) => <EditTaskDialog {...control} task={task} />}
    </DialogButton>
  );
}

export function CancelTaskDialog({ task, ...control }: { task: Task } & DialogControl) {
  return (
    <ConfirmWorkDialog
      {...control}
      danger
      title={t('Cancel task')}
      description={t('Are you sure you want to cancel this task?')}
      submitLabel={t('Cancel Task')}
      cancelLabel={t('Keep Task')}
      work={{ name: 'task.cancel', input: { taskId: task.id } }}
      about={task.title}
    >
      <p className="text-sm text-muted">
        {t('It leaves the list of open tasks, and any pending bids are rejected.')}
      </p>
    </ConfirmWorkDialog>
  );
}

export function CancelTaskButton({ task }: { task: Task }) {
  const allowed = can(task, 'cancel', useSession().userId);
  return (
    <DialogButton
      label={t('Cancel Task')}
      variant="danger-ghost"
      allowed={allowed}
      disabled={!!useAccepting(task.id)}
    >
      {(control) => <CancelTaskDialog {...control} task={task} />}
    </DialogButton>
  );
}
