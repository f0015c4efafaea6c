import { nanoid } from 'nanoid';
import { useState } from 'react';
import { TASK_TERMS, type Task } from '../../../shared/domain/tasks/task';
import { decimalMoney, formatMoney } from '../../../shared/values/money/money';
import { changesBetween } from '../../../shared/values/refusals/change';
import { ChangedNotice } from '../../mutations/changed-notice';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useMe } from '../../session/session';
import { useNow } from '../../session/use-now';
import type { DialogControl } from '../../ui/use-dialog';
import { blankBid } from '../bids/bid-values';
import { FeePreview } from '../bids/fee-preview';
import { TaskSummary } from '../tasks/task-summary';
import { momentLabel } from '../time/date-labels';

const TERMS = { ...TASK_TERMS, Budget: (task: Task) => formatMoney(task.budget) };

interface TakeDialogProps extends DialogControl {
  /** The task as it was on screen, which is what the doer is agreeing to. */
  seen: Task;
  latest: Task;
  onReview: (task: Task) => void;
}

export function TakeDialog({ seen, latest, onReview, ...control }: TakeDialogProps) {
  const me = useMe();
  const [bidId] = useState(() => nanoid());
  const budget = decimalMoney(seen.budget);
  const now = useNow();
  const inTime = seen.offerEndsAt
    ? ` This must reach the server by ${momentLabel(seen.offerEndsAt, now)}.`
    : '';
  return (
    <ConfirmWorkDialog
      {...control}
      title={`Take this task for ${formatMoney(seen.budget)}?`}
      description={`You are hired at its budget and on its terms, once the server confirms it.${inTime}`}
      submitLabel="Take Task"
      work={{
        name: 'task.take',
        input: { taskId: seen.id, bidId, termsRevision: seen.termsRevision, budget },
      }}
      about={seen.title}
    >
      {(latest.termsRevision !== seen.termsRevision || latest.budget !== seen.budget) && (
        <ChangedNotice
          title="This task has just been edited"
          changes={changesBetween(TERMS, seen, latest)}
          label="Use the new terms"
          onAgree={() => onReview(latest)}
        />
      )}
      <TaskSummary task={seen} />
      <FeePreview values={{ ...blankBid(me), amount: budget }} />
    </ConfirmWorkDialog>
  );
}
