import { Ban, Copy, Ellipsis, Scale } from 'lucide-react';
import { latestAgreement } from '../../../shared/domain/hires/agreement';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import { ReasonDialog, type ReasonFor } from '../../domain/hires/reason-dialog';
import { CancelTaskDialog } from '../../domain/tasks/task-buttons';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { useAccepting } from '../../domain/tasks/use-accepting';
import { useSession } from '../../session/session';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';

/** What is seldom done to a task, and is never its next step. */
export function TaskMenu({ rows }: { rows: TaskRows }) {
  const { userId } = useSession();
  const task = rows.task.view;
  const agreement = latestAgreement(rows.agreements);
  const accepting = useAccepting(task.id);
  const cancel = useDialog();
  const reason = useDialog<ReasonFor['name']>();
  const mine = task.creatorId === userId;
  const may = (action: TaskAction) => agreement?.status === 'live' && can(task, action, userId, agreement);
  const trigger = (
    <span className="flex items-center gap-1.5 text-sm text-muted">
      {t('actions::More')}
      <Ellipsis aria-hidden className="size-5" />
    </span>
  );
  return (
    <>
      {(mine || may('dispute') || may('call-off')) && (
        <Menu label={t('More actions')} trigger={trigger}>
          {mine && (
            <MenuItem icon={Copy} to={`/post-task?duplicate=${task.id}`}>
              {t('verb::Duplicate')}
            </MenuItem>
          )}
          {may('dispute') && (
            <MenuItem icon={Scale} onClick={() => reason.show('job.dispute')}>
              {t('Open a Dispute')}
            </MenuItem>
          )}
          {may('call-off') && (
            <MenuItem danger icon={Ban} onClick={() => reason.show('job.callOff')}>
              {t('Call Off')}
            </MenuItem>
          )}
          {can(task, 'cancel', userId) && !accepting && (
            <MenuItem danger icon={Ban} onClick={() => cancel.show()}>
              {t('Cancel Task')}
            </MenuItem>
          )}
        </Menu>
      )}
      {cancel.shown && (
        <CancelTaskDialog key={`cancel ${cancel.shown.key}`} {...cancel.control} task={task} />
      )}
      {reason.shown && agreement && (
        <ReasonDialog
          key={reason.shown.key}
          {...reason.control}
          name={reason.shown.subject}
          agreement={agreement}
        />
      )}
    </>
  );
}
