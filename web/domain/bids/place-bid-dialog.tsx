import { nanoid } from 'nanoid';
import { useState, type ReactNode } from 'react';
import type { Bid } from '../../../shared/domain/bids/bid';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { EARNINGS_PATH } from '../../../shared/domain/fees/earnings-path';
import { areBidsPaused, BIDS_PAUSED } from '../../../shared/domain/people/fee-bill';
import { mayBid } from '../../../shared/domain/people/person';
import { transition } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useLookupOf } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import type { NotSentEntry } from '../../replica/replica';
import { useMe, useNow } from '../../session/session';
import { useHeld } from '../../ui/browser/use-held';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { BecomeBothButton } from '../people/become-both-button';
import { BidFormDialog } from './bid-form-dialog';
import { bidValues, blankBid } from './bid-values';
import { shelfLifeInput } from './shelf-life';

interface PlaceBidDialogProps extends DialogControl {
  /** The task as it was on screen. It stands in if the task leaves the device while the doer types. */
  task: Task;
  /** The doer's bid on a task with the same terms, which this one starts from. */
  like?: Bid;
  resend?: NotSentEntry & { name: 'bid.place' };
}

export function PlaceBidDialog({ task: opened, like, resend, ...control }: PlaceBidDialogProps) {
  const me = useMe();
  const now = useNow();
  const [bidId] = useState(() => resend?.input.bidId ?? nanoid());
  const row = useQuery(async (replica) => (await replica.rows('tasks').get(opened.id)) ?? null, [opened.id]);
  useLookupOf(row, { kind: 'task', id: opened.id });
  const task = useHeld(row?.view) ?? opened;

  const otherBid = useQuery(
    async (replica) => {
      const bids = await replica.rows('bids').where('view.taskId').equals(opened.id).toArray();
      return (
        bids.find(({ view }) => view.doerId === me.id && isLive(view) && view.id !== bidId)?.view ?? null
      );
    },
    [opened.id, bidId],
  );
  if (otherBid === undefined) return null;

  const linkToTask = (label: string) => (
    <ButtonLink to={taskPath(task.id)} onClick={control.onClose}>
      {label}
    </ButtonLink>
  );
  const noBid = (title: string, description: string, action: ReactNode) => (
    <Dialog
      {...control}
      {...{ title, description }}
      size="sm"
      footer={
        <>
          <Button variant="secondary" onClick={control.onClose}>
            {t('Not Now')}
          </Button>
          {action}
        </>
      }
    />
  );

  if (task.creatorId === me.id) {
    const why = t('You posted this task. The bids that others place appear on its page.');
    return noBid(t('Cannot bid on your own task'), why, linkToTask(t('View Your Task')));
  }
  if (otherBid) {
    const why = t('You bid {price} on this task, and can have one bid on it at a time.', {
      price: formatMoney(otherBid.amount),
    });
    return noBid(t('You have already bid'), why, linkToTask(t('View Your Bid')));
  }
  if (!mayBid(me)) {
    const why = t(
      'Your profile is set to Task Creator. Change it here or in Settings to be a task doer too, and you can both post tasks and bid.',
    );
    return noBid(t('Unable to bid'), why, <BecomeBothButton />);
  }
  if (areBidsPaused(me, now)) {
    const toEarnings = <ButtonLink to={EARNINGS_PATH}>{t('Earnings')}</ButtonLink>;
    return noBid(t('Unable to bid'), said(BIDS_PAUSED.refusal.message), toEarnings);
  }

  const step = transition(task, 'bid', me.id);
  const gone = row === null && t('This task is no longer listed.');
  const obstacle = isRefused(step) ? said(step.refusal.message) : gone;
  return (
    <BidFormDialog
      {...control}
      name="bid.place"
      subjectId={task.id}
      task={task}
      start={like ? bidValues(like) : blankBid(me)}
      seen={opened}
      resend={resend}
      notice={
        obstacle && (
          <Notice tone="warning" title={obstacle}>
            {t('What you wrote is still here.')}
          </Notice>
        )
      }
      workFor={({ values, termsRevision }) => ({
        name: 'bid.place',
        input: { ...values, ...shelfLifeInput(values), taskId: task.id, bidId, termsRevision },
      })}
    />
  );
}
