import { RotateCcw } from 'lucide-react';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { TIMEFRAMES } from '../../../shared/values/time/timeframes';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { useSession } from '../../session/session';
import { DialogButton } from '../../ui/dialog-button';
import { ChoiceChips } from '../../ui/radios';
import { Checkbox } from '../../ui/toggles';
import type { DialogControl } from '../../ui/use-dialog';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { choicesOf } from '../../words/terms';
import { deviceTimeZone } from '../time/time-labels';

function ReopenDialog({ task, ...control }: DialogControl & { task: TaskView }) {
  return (
    <WorkFormDialog<'task.reopen', { dueDate: string; makePublic: boolean }>
      {...control}
      name="task.reopen"
      subject={task.id}
      about={task.title}
      title={t('Reopen this task')}
      description={t('It opens again with a new deadline, counted from now.')}
      submitLabel={t('Reopen')}
      start={{ dueDate: task.dueDate, makePublic: false }}
      inputFor={(values) => ({ ...values, taskId: task.id, timeZone: deviceTimeZone() })}
    >
      {({ field }) => (
        <>
          <ChoiceChips<string> label={t('Timeframe')} options={choicesOf(TIMEFRAMES)} {...field('dueDate')} />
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
