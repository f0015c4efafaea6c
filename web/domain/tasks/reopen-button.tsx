import { RotateCcw } from 'lucide-react';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { useSession } from '../../session/session';
import { Checkbox } from '../../ui/fields/toggles';
import { DialogButton } from '../../ui/overlays/dialog-button';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { deviceTimeZone } from '../time/time-labels';
import { DueField } from './due-field';
import { dueAgain } from './task-values';

function ReopenDialog({ task, ...control }: DialogControl & { task: TaskView }) {
  return (
    <WorkFormDialog<'task.reopen', { dueDate: string; dueOn: boolean; makePublic: boolean }>
      {...control}
      name="task.reopen"
      subject={task.id}
      about={task.title}
      title={t('Reopen this task')}
      description={t('It opens again with a new deadline, counted from now.')}
      submitLabel={t('Reopen')}
      start={{ dueDate: dueAgain(task), dueOn: task.dueOn, makePublic: false }}
      inputFor={(values) => ({ ...values, taskId: task.id, timeZone: deviceTimeZone() })}
    >
      {({ field }) => (
        <>
          <DueField due={field('dueDate')} on={field('dueOn')} />
          {task.invitedDoer && (
            <Checkbox
              label={t('Make it public')}
              hint={t('Otherwise only {doer} is invited again.', { doer: fullName(task.invitedDoer) })}
              {...field('makePublic')}
            />
          )}
        </>
      )}
    </WorkFormDialog>
  );
}

export function ReopenButton({ task }: { task: TaskView }) {
  const allowed = can(task, 'reopen', useSession().userId);
  return (
    <DialogButton label={t('Reopen')} icon={RotateCcw} variant="primary" size="md" allowed={allowed}>
      {(control) => <ReopenDialog {...control} task={task} />}
    </DialogButton>
  );
}
