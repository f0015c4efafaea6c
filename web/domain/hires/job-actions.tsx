import { Check, CircleCheckBig } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { openChangeOrder } from '../../../shared/domain/hires/job';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';
import { ReleaseNote } from '../card-payments/held-notes';
import { LapsingChange } from './change-orders';
import { MarkDoneButton, StartWorkButton } from './doer-buttons';
import { jobInput } from './job-parties';
import { ReasonDialog } from './reason-dialog';

interface JobActionsProps {
  task: Task;
  agreement: AgreementView;
  /** From the job's report, to be seen before it is confirmed. */
  warnings: ReactNode;
}

export function JobActions({ task, agreement, warnings }: JobActionsProps) {
  const { userId } = useSession();
  const [, setParams] = useAddress();

  const may = (action: TaskAction) => agreement.status === 'live' && can(task, action, userId, agreement);
  const input = jobInput(agreement);
  const about = task.title;
  const order = openChangeOrder(agreement);
  const final = t('Confirming ends the job and cannot be undone. You can then review each other.');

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
        label={t('Confirm Completion')}
        look={agreement.markedDoneAt ? { icon: CircleCheckBig } : { variant: 'secondary' }}
        title={t('Is this task complete?')}
        description={
          agreement.markedDoneAt ? final : `${t('The doer has not marked it as done yet.')} ${final}`
        }
        work={{ name: 'job.complete', input }}
        onQueued={() => setParams('pay')}
        about={about}
      >
        {warnings}
        <ReleaseNote agreement={agreement} />
        {order && <LapsingChange agreement={agreement} order={order} />}
      </ConfirmWorkButton>
      <DialogButton label={t('Ask for Changes')} allowed={may('request-changes') && !agreement.doer.absent}>
        {(control) => <ReasonDialog {...control} name="job.requestChanges" agreement={agreement} />}
      </DialogButton>
      <DialogButton label={t('Call Off')} variant="danger-ghost" allowed={may('call-off')}>
        {(control) => <ReasonDialog {...control} name="job.callOff" agreement={agreement} />}
      </DialogButton>
    </>
  );
}
