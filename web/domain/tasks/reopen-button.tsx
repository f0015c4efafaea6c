import { RotateCcw } from 'lucide-react';
import { fullName } from '../../../shared/domain/people/profile';
import { TIMEFRAMES } from '../../../shared/domain/tasks/deadline';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { ChoiceChips } from '../../ui/choice-chips';
import { useDialog, type DialogControl } from '../../ui/use-dialog';
import { deviceTimeZone } from '../time/time-labels';
import { WorkFormDialog } from '../../mutations/work-form-dialog';

function ReopenDialog({ task, ...control }: DialogControl & { task: TaskView }) {
  return (
    <WorkFormDialog<{ dueDate: string; makePublic: boolean }>
      {...control}
      name="task.reopen"
      subject={task.id}
      about={task.title}
      title="Reopen this task"
      description="It opens again with a new deadline, counted from now."
      submitLabel="Reopen"
      start={{ dueDate: task.dueDate, makePublic: false }}
      workFor={(values) => ({
        name: 'task.reopen',
        input: { ...values, taskId: task.id, timeZone: deviceTimeZone() },
      })}
    >
      {({ field }) => (
        <>
          <ChoiceChips<string> label="Timeframe" options={TIMEFRAMES.labels} {...field('dueDate')} />
          {task.invitedDoer && (
            <Checkbox
              label="Make it public"
              hint={`Otherwise only ${fullName(task.invitedDoer)} is invited again.`}
              {...field('makePublic')}
            />
          )}
        </>
      )}
    </WorkFormDialog>
  );
}

export function ReopenButton({ task }: { task: TaskView }) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog();
  return (
    <>
      {can(task, 'reopen', userId) && (
        <Button icon={RotateCcw} onClick={() => show()}>
          Reopen
        </Button>
      )}
      {shown && <ReopenDialog key={shown.key} {...control} task={task} />}
    </>
  );
}
