import { Check, CircleCheckBig } from 'lucide-react';
import { openChangeOrder } from '../../../shared/jobs/job';
import type { AgreementView } from '../../../shared/tasks/agreement';
import { can, type TaskAction } from '../../../shared/tasks/lifecycle';
import type { Task } from '../../../shared/tasks/task';
import { useSession } from '../../data/session';
import { LapsingChange } from '../../parts/change-orders';
import { ConfirmWorkButton } from '../../parts/confirm-work-button';
import { MarkDoneButton, StartWorkButton } from '../../parts/doer-buttons';
import { useDialog } from '../../parts/use-dialog';
import { Button } from '../../ui/button';
import { jobInput } from '../../parts/job-parties';
import { ReasonDialog, type ReasonFor } from './reason-dialog';

export function JobActions({ task, agreement }: { task: Task; agreement: AgreementView }) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog<ReasonFor>();
  const may = (action: TaskAction) => agreement.status === 'live' && can(task, action, userId, agreement);
  const input = jobInput(agreement);
  const about = task.title;
  const order = openChangeOrder(agreement);

  return (
    <>
      <StartWorkButton agreement={agreement} allowed={may('start')} />
      <MarkDoneButton
        agreement={agreement}
        allowed={may('finish')}
        look={may('start') ? { variant: 'secondary' } : { icon: Check }}
      />
      <ConfirmWorkButton
        allowed={may('complete')}
        label="Confirm Completion"
        look={agreement.markedDoneAt ? { icon: CircleCheckBig } : { variant: 'secondary' }}
        title="Is this task complete?"
        description={`${agreement.markedDoneAt ? '' : 'The doer has not marked it as done yet. '}Confirming ends the job and cannot be undone. You can then review each other.`}
        work={{ name: 'job.complete', input }}
        about={about}
      >
        {order && <LapsingChange agreement={agreement} order={order} />}
      </ConfirmWorkButton>
      {may('request-changes') && !agreement.doer.absent && (
        <Button variant="secondary" onClick={() => show({ name: 'job.requestChanges', agreement })}>
          Ask for Changes
        </Button>
      )}
      {may('call-off') && (
        <Button
          variant="danger-ghost"
          className="sm:ms-auto"
          onClick={() => show({ name: 'job.callOff', agreement })}
        >
          Call Off
        </Button>
      )}
      {shown && <ReasonDialog key={shown.key} {...control} {...shown.subject} />}
    </>
  );
}
