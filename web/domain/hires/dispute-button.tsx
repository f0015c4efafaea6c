import { Scale } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';
import { ReasonDialog } from './reason-dialog';

export function DisputeButton({ task, agreement }: { task: Task; agreement: AgreementView }) {
  const { userId } = useSession();
  return (
    <DialogButton
      label={t('Open a Dispute')}
      allowed={agreement.status === 'live' && can(task, 'dispute', userId, agreement)}
      variant="ghost"
      icon={Scale}
    >
      {(control) => <ReasonDialog {...control} name="job.dispute" agreement={agreement} />}
    </DialogButton>
  );
}
