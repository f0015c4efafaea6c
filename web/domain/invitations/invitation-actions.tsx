import { Globe, Handshake, Hourglass } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useState } from 'react';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { awaitsLink } from '../../../shared/domain/tasks/awaits-link';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import { BUDGET_TERM, type Task } from '../../../shared/domain/tasks/task';
import { isDue } from '../../../shared/domain/tasks/timers';
import { decimalMoney } from '../../../shared/values/money/money';
import { changesBetween } from '../../../shared/values/refusals/change';
import { ChangedNotice } from '../../mutations/changed-notice';
import { ConfirmWorkButton, ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useWork } from '../../mutations/use-work';
import { views } from '../../queries/rows';
import { confirmed } from '../../replica/stored';
import { useMe, useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { useDialog, type DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { blankBid } from '../bids/bid-values';
import { FeePreview } from '../bids/fee-preview';
import type { TaskRows } from '../tasks/task-rows';
import { TaskSummary } from '../tasks/task-summary';
import { termChanges } from '../tasks/term-changes';
import { useAccepting } from '../tasks/use-accepting';
import { momentLabel } from '../time/date-labels';
import { ContractorLink } from './contractor-link';

interface TakeDialogProps extends DialogControl {
  /** The task as it was on screen, which is what the doer is agreeing to. */
  seen: Task;
  latest: Task;
  onReview: (task: Task) => void;
}

function TakeDialog({ seen, latest, onReview, ...control }: TakeDialogProps) {
  const me = useMe();
  const [bidId] = useState(() => nanoid());
  const budget = decimalMoney(seen.budget);
  const now = useNow();
  const hired = t('You are hired at its budget and on its terms, once the server confirms it.');
  const inTime =
    seen.offerEndsAt &&
    t('This must reach the server by {date}.', { date: momentLabel(seen.offerEndsAt, now) });
  return (
    <ConfirmWorkDialog
      {...control}
      title={t('Take this task for {price}?', { price: formatMoney(seen.budget) })}
      description={inTime ? `${hired} ${inTime}` : hired}
      submitLabel={t('Take Task')}
      work={{
        name: 'task.take',
        input: { taskId: seen.id, bidId, termsRevision: seen.termsRevision, budget },
      }}
      about={seen.title}
    >
      {(latest.termsRevision !== seen.termsRevision || latest.budget !== seen.budget) && (
        <ChangedNotice
          title={t('This task has just been edited')}
          changes={[...termChanges(seen, latest), ...changesBetween(BUDGET_TERM, seen, latest)]}
          label={t('Use the New Terms')}
          onAgree={() => onReview(latest)}
        />
      )}
      <TaskSummary task={seen} />
      <FeePreview values={{ ...blankBid(me), amount: budget }} />
    </ConfirmWorkDialog>
  );
}

export function InvitationActions({ rows, onBid }: { rows: TaskRows; onBid: () => void }) {
  const { userId } = useSession();
  const task = rows.task.view;
  const { shown, control, show } = useDialog<Task>();
  const accepting = useAccepting(task.id);
  const taking = useWork({ kind: 'task', id: task.id })?.waiting.some(({ name }) => name === 'task.take');
  const lapsed = isDue(task.offerEndsAt, useNow()) && task.invitedDoerId === userId;
  const may = (action: TaskAction) => taking === false && !lapsed && can(task, action, userId);
  const hasBid = views(rows.bids).some(isLive);
  const input = { taskId: task.id };
  const oncePublic = t(
    'Any doer can then see it and bid. It cannot be made private again. The address stays private.',
  );

  return (
    <>
      {may('publish') && awaitsLink(task) && confirmed(rows.task) && <ContractorLink task={task} />}
      {taking && (
        <Badge tone="warning" icon={Hourglass}>
          {t('Take pending: not yet confirmed')}
        </Badge>
      )}
      {may('take') && (
        <Button variant={hasBid ? 'secondary' : 'primary'} icon={Handshake} onClick={() => show(task)}>
          {t('Take Task')}
        </Button>
      )}
      {may('take') && !hasBid && (
        <Button variant="secondary" onClick={onBid}>
          {t('Bid Another Price')}
        </Button>
      )}
      <ConfirmWorkButton
        danger
        allowed={may('decline')}
        label={t('Decline')}
        title={t('Decline this invitation?')}
        description={
          task.offerEndsAt
            ? t('The task is no longer offered to you, and its creator sees that you declined.')
            : t('The task closes, and its creator sees that you declined.')
        }
        work={{ name: 'task.decline', input }}
        about={task.title}
      />
      <ConfirmWorkButton
        allowed={may('publish')}
        label={t('Make Public')}
        look={{ variant: 'secondary', icon: Globe, disabled: !!accepting }}
        title={t('Make this task public?')}
        description={
          task.offerEndsAt ? `${t('Your chosen doers lose their turns.')} ${oncePublic}` : oncePublic
        }
        work={{ name: 'task.publish', input }}
        about={task.title}
      />
      {shown && (
        <TakeDialog key={shown.key} {...control} seen={shown.subject} latest={task} onReview={show} />
      )}
    </>
  );
}
