import { Check, CircleCheckBig } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { openChangeOrder } from '../../../shared/domain/hires/job';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/use-dialog';
import { ConfirmWorkButton } from '../../mutations/confirm-work-button';
import { LapsingChange } from './change-orders';
import { MarkDoneButton, StartWorkButton } from './doer-buttons';
import { jobInput } from './job-parties';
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
