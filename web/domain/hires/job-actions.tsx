import { Backpack, Check, CircleCheckBig } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { openChangeOrder } from '../../../shared/domain/hires/job';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { packPath } from '../../../shared/domain/tasks/task-path';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useNow, useSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { ButtonLink } from '../../ui/button';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';
import { ReleaseNote } from '../card-payments/held-notes';
import { changeAsked, timeAsked } from './asked';
import { LapsingChange } from './change-orders';
import { MarkDoneButton, StartWorkButton } from './doer-buttons';
import { jobInput, otherParty } from './job-parties';
import { ReasonDialog } from './reason-dialog';

interface JobActionsProps {
  task: Task;
  agreement: AgreementView;
  /** From the job's report, to be seen before it is confirmed. */
  warnings: ReactNode;
  /** Its report has items with no answer yet. */
  unanswered: boolean;
}

export function JobActions({ task, agreement, warnings, unanswered }: JobActionsProps) {
  const { userId } = useSession();
  const [, setParams] = useAddress();

  const may = (action: TaskAction) => agreement.status === 'live' && can(task, action, userId, agreement);
  const input = jobInput(agreement);
  const about = task.title;
  const order = openChangeOrder(agreement);
  const now = useNow();
  const working = agreement.status === 'live' && agreement.doerId === userId && !agreement.markedDoneAt;
  // One button is filled, and it is a proposal's while that waits for an answer.
  const lead =
    (timeAsked(agreement, userId, now) ?? changeAsked(agreement, userId, now)) ? 'secondary' : 'primary';
  const packFirst = !may('start') && unanswered;
  const packLink = working && (
    <ButtonLink
      variant={packFirst ? lead : 'secondary'}
      size={packFirst ? 'md' : 'sm'}
      icon={Backpack}
      to={packPath(task.id)}
    >
      {t('Open Job Pack')}
    </ButtonLink>
  );
  const doneFirst = !may('start') && !unanswered;
  const begun = Boolean(agreement.startedAt ?? agreement.markedDoneAt);
  const final = t('Confirming ends the job and cannot be undone. You can then review each other.');

  return (
    <>
      <StartWorkButton agreement={agreement} allowed={may('start')} look={{ variant: lead }} />
      {!doneFirst && packLink}
      <MarkDoneButton
        agreement={agreement}
        allowed={may('finish')}
        look={doneFirst ? { variant: lead, icon: Check } : { variant: 'ghost', size: 'sm' }}
      />
      {doneFirst && packLink}
      <ConfirmWorkButton
        allowed={may('complete')}
        label={begun ? t('Confirm Completion') : t('Already Finished?')}
        submitLabel={t('Confirm Completion')}
        look={
          agreement.markedDoneAt
            ? { variant: lead, icon: CircleCheckBig }
            : { variant: begun ? 'secondary' : 'ghost', size: 'sm' }
        }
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
      <DialogButton
        label={t('Call Off')}
        allowed={may('call-off') && Boolean(otherParty(agreement, userId).absent)}
      >
        {(control) => <ReasonDialog {...control} name="job.callOff" agreement={agreement} />}
      </DialogButton>
    </>
  );
}
